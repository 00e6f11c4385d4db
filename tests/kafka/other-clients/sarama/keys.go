package main

import (
	"encoding/json"
	"hash/fnv"
	"math"
	"math/rand"

	"github.com/IBM/sarama"
)

type placement struct {
	Key        string `json:"key"`
	Hash       int32  `json:"fnv1a"`
	Partitions int32  `json:"partitions"`
	Partition  int32  `json:"partition"`
}

// Its hash is the lowest int32, whose absolute value is not an int32.
const lowestHashKey = "0pvwuep"

var counts = []int32{1, 2, 3, 6, 7, 12, 50, 64, 1000, math.MaxInt32}

func placeKeys(out *json.Encoder) error {
	for _, key := range []string{"", "order-1", "\t\"\\\n", lowestHashKey} {
		for _, count := range counts {
			if err := place(out, key, count); err != nil {
				return err
			}
		}
	}
	random := rand.New(rand.NewSource(1))
	letters := []rune("az09-_ .:Aé€語😀")
	for index := range 200 {
		key := make([]rune, 1+index/5)
		for at := range key {
			key[at] = letters[random.Intn(len(letters))]
		}
		if err := place(out, string(key), counts[random.Intn(len(counts))]); err != nil {
			return err
		}
	}
	return nil
}

func place(out *json.Encoder, key string, count int32) error {
	partitioner := sarama.NewConfig().Producer.Partitioner("topic")
	message := sarama.ProducerMessage{Key: sarama.StringEncoder(key)}
	partition, err := partitioner.Partition(&message, count)
	if err != nil {
		return err
	}
	hash := fnv.New32a()
	hash.Write([]byte(key))
	return out.Encode(placement{key, int32(hash.Sum32()), count, partition})
}
