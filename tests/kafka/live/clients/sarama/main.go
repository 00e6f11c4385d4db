// Runs one Sarama consumer at a time, on the orders that ConsumerMain.java takes.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
	"time"
)

type settings struct {
	// Under Java's names.
	Config           map[string]string
	Topics           []string
	ProcessingMicros int64
	WarmUp           int64
	WindDown         int64
}

func report(fact string) {
	fmt.Printf("%d %s\n", time.Now().UnixMilli(), fact)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	var app *application
	for orders := bufio.NewScanner(os.Stdin); orders.Scan(); {
		order, argument, _ := strings.Cut(orders.Text(), " ")
		switch order {
		case "start":
			var given settings
			if err := json.Unmarshal([]byte(argument), &given); err != nil {
				log.Fatal(err)
			}
			report("started")
			app = newApplication(given)
			go app.run()
		case "stall":
			until := must(strconv.ParseInt(argument, 10, 64))
			app.stalledUntil.Store(max(app.stalledUntil.Load(), until))
		case "stop":
			app.stop()
		case "finish":
			app.stop()
			app.hurry()
		default:
			log.Fatal("unknown order: ", order)
		}
	}
}
