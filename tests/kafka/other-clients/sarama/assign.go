package main

import (
	"encoding/json"
	"os"
	"slices"

	"github.com/IBM/sarama"
)

type assignmentCase struct {
	Strategy string
	Topics   map[string]int32
	Members  []struct {
		ID     string
		Topics []string
	}
}

var strategies = map[string]sarama.BalanceStrategy{
	"range":      sarama.NewBalanceStrategyRange(),
	"roundrobin": sarama.NewBalanceStrategyRoundRobin(),
}

func answerCases(out *json.Encoder) error {
	for in := json.NewDecoder(os.Stdin); in.More(); {
		var question assignmentCase
		if err := in.Decode(&question); err != nil {
			return err
		}
		plan, err := answer(question)
		if err != nil {
			return err
		}
		if err := out.Encode(plan); err != nil {
			return err
		}
	}
	return nil
}

// Like Sarama's leader, it shows the strategy only the topics that exist and have a subscriber.
func answer(question assignmentCase) (sarama.BalanceStrategyPlan, error) {
	members := map[string]sarama.ConsumerGroupMemberMetadata{}
	for _, member := range question.Members {
		members[member.ID] = sarama.ConsumerGroupMemberMetadata{Topics: member.Topics}
	}
	topics := map[string][]int32{}
	for topic, count := range question.Topics {
		for _, member := range members {
			if slices.Contains(member.Topics, topic) {
				topics[topic] = numbersBelow(count)
			}
		}
	}
	return strategies[question.Strategy].Plan(members, topics)
}

func numbersBelow(count int32) (numbers []int32) {
	for number := range count {
		numbers = append(numbers, number)
	}
	return numbers
}
