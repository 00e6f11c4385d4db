package live;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;

/** Plays one plan once, against a broker of its own. */
final class Take {
  private static final long SLOWEST_START = 250;

  final Plan plan;
  final int attempt;
  private final Pool pool;
  private final Path file;
  private final Recording recording;
  private final Deque<ConsumerProcess> waiting = new ArrayDeque<>();
  private final List<ConsumerProcess> used = new ArrayList<>();
  private final Map<String, ConsumerProcess> current = new HashMap<>();
  private final Map<String, String> clientIds = new HashMap<>();
  private Tap tap;
  private Broker broker;
  private CoordinatorBroker coordinator;
  private Topics topics;
  private long zero;

  Take(Plan plan, Pool pool, Path file, int attempt) {
    this.attempt = attempt;
    this.plan = plan;
    this.pool = pool;
    this.file = file;
    recording = new Recording(plan.starts());
  }

  /** Whether the machine was too busy to keep to the plan's times. The engine has no say in it. */
  boolean wasStarved() {
    return recording.slowestStart() > SLOWEST_START;
  }

  Take again() {
    return new Take(plan, pool, file, attempt + 1);
  }

  /** Takes a process for each that the plan starts. */
  void hire() throws IOException, InterruptedException {
    for (Plan.Step start : plan.starts()) {
      waiting.add(pool.take(start.settings().client()));
    }
  }

  Void setUp() throws IOException, ExecutionException, InterruptedException {
    tap = new Tap();
    Map<String, String> settings = new HashMap<>(plan.broker());
    if (plan.movesCoordinator()) {
      settings.putAll(CoordinatorBroker.SHORT_SESSIONS);
    }
    broker = new Broker(settings, tap.port());
    topics = new Topics(broker, recording);
    tap.open(broker.consumerPort, new Wire(recording));
    CoordinatorLog.follow(broker, recording);
    if (plan.movesCoordinator()) {
      coordinator = new CoordinatorBroker(settings, broker, recording);
    }
    for (Plan.Topic topic : plan.topics()) {
      topics.create(topic);
    }
    // The first question about any group creates and loads the coordinator.
    broker.admin.listConsumerGroupOffsets("any").all().get();
    for (String group : plan.groupsWithOffsets()) {
      topics.commitZero(group);
    }
    return null;
  }

  Void play(long zero) throws IOException, ExecutionException, InterruptedException {
    this.zero = zero;
    recording.span(zero, plan.duration());
    Threads.sleepUntil(zero);
    plan.topics().forEach(topics::feed);
    for (Plan.Step step : plan.steps()) {
      Threads.sleepUntil(zero + step.at());
      if (step.action().equals("move-coordinator")) {
        coordinator.restart(step.group(), zero + step.until());
      } else if (step.topic() == null) {
        actOnConsumer(step);
      } else {
        actOnTopic(step);
      }
    }
    Threads.sleepUntil(zero + plan.duration() + 1);
    topics.close();
    return null;
  }

  Void wrapUp() throws IOException, ExecutionException, InterruptedException {
    if (coordinator != null) {
      coordinator.awaitRestart();
    }
    pool.giveBack(used);
    new CoordinatorRecords(recording).read(broker);
    Files.writeString(file, recording.text());
    if (coordinator != null) {
      coordinator.close();
    }
    tap.close();
    broker.close();
    return null;
  }

  private void actOnConsumer(Plan.Step step) throws IOException {
    String name = step.consumer();
    switch (step.action()) {
      case "start" -> {
        ConsumerProcess process = waiting.remove();
        used.add(process);
        current.put(name, process);
        clientIds.put(name, step.settings().config().get("client.id"));
        // With no coordinator to ask, a late first request says nothing about the load.
        if (coordinator == null || coordinator.isUp()) {
          recording.cued(clientIds.get(name), zero + step.at());
        }
        process.start(step.settings(), tap.address(), (time, fact) -> hear(time, name, fact));
      }
      case "stop" -> current.get(name).order("stop");
      case "stall" -> current.get(name).order("stall " + (zero + step.until()));
      case "disconnect" -> {
        tap.cut(clientIds.get(name), zero + step.until());
        if (coordinator != null) {
          coordinator.tap.cut(clientIds.get(name), zero + step.until());
        }
      }
      case "kill" -> {
        current.get(name).kill();
        used.remove(current.get(name));
        recording.add(name, "killed");
      }
      default -> throw new IllegalArgumentException(step.action());
    }
  }

  private void actOnTopic(Plan.Step step) throws ExecutionException, InterruptedException {
    switch (step.action()) {
      case "create" -> {
        topics.create(step.topic());
        topics.feed(step.topic());
      }
      case "grow" -> topics.grow(step.topic());
      case "spread" -> topics.spread(step.topic());
      case "rate" -> topics.feed(step.topic());
      case "delete" -> topics.delete(step.topic());
      default -> throw new IllegalArgumentException(step.action());
    }
  }

  private void hear(long time, String consumer, String fact) {
    String[] words = fact.split(" ");
    if (words[0].equals("processed")) {
      recording.processed(time, consumer, words[1], Long.parseLong(words[2]));
    } else {
      recording.add(time, consumer, () -> fact);
    }
  }
}
