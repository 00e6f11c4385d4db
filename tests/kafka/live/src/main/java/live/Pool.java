package live;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;

/**
 * Processes that are ready to start a consumer on cue. Each has rehearsed against a broker of the
 * pool's own, so that loading classes takes no time from a scenario.
 */
final class Pool {
  private static final Plan.Topic TOPIC = new Plan.Topic("rehearsal", 1, 0, 20);

  private final Broker broker;
  private final Map<String, Queue<ConsumerProcess>> idle = new ConcurrentHashMap<>();

  Pool() throws IOException, ExecutionException, InterruptedException {
    broker = new Broker(Map.of("group.initial.rebalance.delay.ms", "0"), 0);
    try (Topics topics = new Topics(broker, new Recording(List.of()))) {
      topics.create(TOPIC);
      topics.commitZero("rehearsal");
    }
  }

  private Queue<ConsumerProcess> idle(String client) {
    return idle.computeIfAbsent(client, it -> new ConcurrentLinkedQueue<>());
  }

  ConsumerProcess take(String client) throws IOException, InterruptedException {
    ConsumerProcess process = idle(client).poll();
    if (process == null) {
      process = new ConsumerProcess(client);
      rehearse(process, "classic");
      rehearse(process, "consumer");
    }
    return process;
  }

  void giveBack(List<ConsumerProcess> processes) throws IOException, InterruptedException {
    for (ConsumerProcess process : processes) {
      process.order("finish");
    }
    for (ConsumerProcess process : processes) {
      if (process.awaitExit()) {
        idle(process.client).add(process);
      }
    }
  }

  private void rehearse(ConsumerProcess process, String protocol)
      throws IOException, InterruptedException {
    Map<String, String> config =
        Map.of(
            "group.id", "rehearsal-" + UUID.randomUUID(),
            "group.protocol", protocol,
            "auto.offset.reset", "earliest",
            "fetch.max.wait.ms", "10");
    var topics = List.of(TOPIC.name());
    var settings =
        new Plan.Settings(
            process.client, config, topics, null, null, null, 1, 0, "sync", true, 0, 0, 0);
    CountDownLatch unread = new CountDownLatch(TOPIC.backlog());
    process.start(
        settings,
        broker.address,
        (time, fact) -> {
          if (fact.startsWith("processed")) {
            unread.countDown();
          }
        });
    boolean hasRead = unread.await(2, TimeUnit.MINUTES);
    process.order("finish");
    if (!hasRead || !process.awaitExit()) {
      throw new IOException("A new consumer process could not read from the broker");
    }
  }
}
