// Prints what Sarama's own code answers. "keys" places a seeded list of keys, and "assign" answers
// the assignment cases on standard input, one a line.
package main

import (
	"encoding/json"
	"log"
	"os"
)

func main() {
	commands := map[string]func(*json.Encoder) error{"keys": placeKeys, "assign": answerCases}
	if len(os.Args) != 2 || commands[os.Args[1]] == nil {
		log.Fatal("expected keys or assign")
	}
	if err := commands[os.Args[1]](json.NewEncoder(os.Stdout)); err != nil {
		log.Fatal(err)
	}
}
