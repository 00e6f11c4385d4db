package main

import (
	"context"
	"fmt"
	"log"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/IBM/sarama"
)

// The recordings use the names of Java's exceptions.
var exceptions = map[error]string{
	sarama.ErrFencedInstancedId:         "FencedInstanceIdException",
	sarama.ErrInconsistentGroupProtocol: "InconsistentGroupProtocolException",
	sarama.ErrInvalidSessionTimeout:     "InvalidSessionTimeoutException",
	sarama.ErrGroupMaxSizeReached:       "GroupMaxSizeReachedException",
}

// The handler that a scenario describes. It marks each message once it is processed.
type application struct {
	settings         settings
	running, relaxed context.Context
	stop, hurry      context.CancelFunc
	stalledUntil     atomic.Int64
}

func newApplication(given settings) *application {
	app := &application{settings: given}
	app.running, app.stop = context.WithCancel(context.Background())
	app.relaxed, app.hurry = context.WithCancel(context.Background())
	return app
}

func configure(given map[string]string) *sarama.Config {
	config := sarama.NewConfig()
	group, offsets := &config.Consumer.Group, &config.Consumer.Offsets
	config.ClientID = given["client.id"]
	group.InstanceId = given["group.instance.id"]
	for key, field := range map[string]*time.Duration{
		"session.timeout.ms":      &group.Session.Timeout,
		"heartbeat.interval.ms":   &group.Heartbeat.Interval,
		"max.poll.interval.ms":    &group.Rebalance.Timeout,
		"auto.commit.interval.ms": &offsets.AutoCommit.Interval,
		"metadata.max.age.ms":     &config.Metadata.RefreshFrequency,
		"fetch.max.wait.ms":       &config.Consumer.MaxWaitTime,
	} {
		if text, isGiven := given[key]; isGiven {
			*field = time.Duration(must(strconv.Atoi(text))) * time.Millisecond
		}
	}
	if given["auto.offset.reset"] == "earliest" {
		offsets.Initial = sarama.OffsetOldest
	}
	if names, isGiven := given["partition.assignment.strategy"]; isGiven {
		known := map[string]sarama.BalanceStrategy{
			"range":      sarama.NewBalanceStrategyRange(),
			"roundrobin": sarama.NewBalanceStrategyRoundRobin(),
		}
		group.Rebalance.GroupStrategies = nil
		for name := range strings.SplitSeq(names, ",") {
			group.Rebalance.GroupStrategies = append(group.Rebalance.GroupStrategies, known[name])
		}
	}
	return config
}

func (app *application) run() {
	given := app.settings.Config
	brokers := []string{given["bootstrap.servers"]}
	group := must(sarama.NewConsumerGroup(brokers, given["group.id"], configure(given)))
	for app.running.Err() == nil {
		err := group.Consume(app.running, app.settings.Topics, app)
		if err != nil && app.running.Err() == nil {
			log.Print(err)
			report("failed " + exceptions[err])
			break
		}
	}
	if err := group.Close(); err != nil {
		log.Print(err)
	}
	report("exited")
}

func (app *application) spend(length time.Duration) {
	select {
	case <-time.After(length):
	case <-app.relaxed.Done():
	}
}

func listed(claims map[string][]int32) string {
	var names []string
	for _, topic := range slices.Sorted(maps.Keys(claims)) {
		for _, number := range claims[topic] {
			names = append(names, fmt.Sprintf("%s-%d", topic, number))
		}
	}
	return "[" + strings.Join(names, ",") + "]"
}

func (app *application) callback(name string, claims map[string][]int32, milliseconds int64) {
	report(name + " " + listed(claims))
	if len(claims) > 0 {
		app.spend(time.Duration(milliseconds) * time.Millisecond)
	}
}

func (app *application) Setup(session sarama.ConsumerGroupSession) error {
	app.callback("assigned", session.Claims(), app.settings.WarmUp)
	return nil
}

// Sarama has one callback for revoked and lost partitions.
func (app *application) Cleanup(session sarama.ConsumerGroupSession) error {
	app.callback("revoked", session.Claims(), app.settings.WindDown)
	return nil
}

// Runs once for each partition, all at the same time.
func (app *application) ConsumeClaim(session sarama.ConsumerGroupSession, claim sarama.ConsumerGroupClaim) error {
	for message := range claim.Messages() {
		if session.Context().Err() != nil {
			break
		}
		app.spend(time.Duration(app.settings.ProcessingMicros) * time.Microsecond)
		app.spend(time.Until(time.UnixMilli(app.stalledUntil.Load())))
		report(fmt.Sprintf("processed %s-%d %d", message.Topic, message.Partition, message.Offset))
		session.MarkMessage(message, "")
	}
	return nil
}
