package live;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.SubscriptionPattern;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.FencedInstanceIdException;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.serialization.StringDeserializer;

/** The poll loop that a scenario describes, around Kafka's own consumer. */
final class Application implements Program, ConsumerRebalanceListener {
  /** Short, because under KIP-848 each callback waits for an empty poll to run out. */
  static final Duration EMPTY_POLL = Duration.ofMillis(25);

  private final Plan.Settings settings;
  private final Consumer<String> report;
  private final Map<TopicPartition, OffsetAndMetadata> done = new ConcurrentHashMap<>();
  private KafkaConsumer<String, String> consumer;
  private volatile boolean stopping;
  private volatile boolean hurried;
  private volatile long stalledUntil;

  Application(Plan.Settings settings, Consumer<String> report) {
    this.settings = settings;
    this.report = report;
  }

  @Override
  public void stop() {
    stopping = true;
  }

  @Override
  public void stall(long until) {
    stalledUntil = Math.max(stalledUntil, until);
  }

  @Override
  public void finish() {
    hurried = true;
    stopping = true;
  }

  @Override
  public void run() {
    ExecutorService workers = Executors.newFixedThreadPool(Math.max(1, settings.background()));
    try {
      var text = new StringDeserializer();
      consumer = new KafkaConsumer<>(new HashMap<String, Object>(settings.config()), text, text);
      subscribe();
      while (!stopping) {
        poll(workers);
        Threads.sleepUntil(stalledUntil);
      }
    } catch (KafkaException error) {
      report.accept("failed " + error.getClass().getSimpleName());
    }
    close();
    workers.shutdownNow();
  }

  private void close() {
    try {
      if (consumer != null) {
        consumer.close();
      }
    } catch (KafkaException error) {
      report.accept("close-failed " + error.getClass().getSimpleName());
    }
  }

  private void subscribe() {
    if (settings.assign() != null) {
      List<TopicPartition> partitions = new ArrayList<>();
      for (var topic : settings.assign().entrySet()) {
        topic.getValue().forEach(it -> partitions.add(new TopicPartition(topic.getKey(), it)));
      }
      consumer.assign(partitions);
    } else if (settings.brokerPattern() != null) {
      consumer.subscribe(new SubscriptionPattern(settings.brokerPattern()), this);
    } else if (settings.pattern() != null) {
      consumer.subscribe(Pattern.compile(settings.pattern()), this);
    } else {
      consumer.subscribe(settings.topics(), this);
    }
  }

  private void poll(ExecutorService workers) {
    var batch = consumer.poll(EMPTY_POLL);
    if (batch.isEmpty()) {
      return;
    }
    if (settings.commit().equals("before-processing")) {
      commit(consumer::commitSync);
    }
    // Each record ends when it is due, so that a busy machine's late wake-ups do not add up.
    long due = System.nanoTime();
    for (var record : batch) {
      if (settings.background() > 0) {
        workers.execute(() -> process(record, settings.processingMicros()));
      } else {
        due += TimeUnit.MILLISECONDS.toNanos(sitOutStall());
        due += TimeUnit.MICROSECONDS.toNanos(settings.processingMicros());
        process(record, TimeUnit.NANOSECONDS.toMicros(due - System.nanoTime()));
      }
    }
    if (settings.commit().equals("sync")) {
      commit(consumer::commitSync);
    } else if (settings.commit().equals("async")) {
      consumer.commitAsync((offsets, error) -> reportRefusal(error));
    }
  }

  /** Says how many milliseconds that took. */
  private long sitOutStall() {
    long left = Math.max(0, stalledUntil - System.currentTimeMillis());
    Threads.sleepUntil(stalledUntil);
    return left;
  }

  private void process(ConsumerRecord<String, String> record, long micros) {
    spend(micros);
    if (!Thread.currentThread().isInterrupted()) {
      var partition = new TopicPartition(record.topic(), record.partition());
      done.put(partition, new OffsetAndMetadata(record.offset() + 1));
      report.accept("processed " + partition + " " + record.offset());
    }
  }

  private void spend(long micros) {
    if (!hurried) {
      Threads.sleepMicros(micros);
    }
  }

  private void commit(Runnable call) {
    try {
      call.run();
    } catch (CommitFailedException | RebalanceInProgressException | TimeoutException refusal) {
      reportRefusal(refusal);
    }
  }

  /** Fencing is reported as the failure that it becomes at the next call. */
  private void reportRefusal(Exception error) {
    if (error != null && !(error instanceof FencedInstanceIdException)) {
      report.accept("commit-failed " + error.getClass().getSimpleName());
    }
  }

  @Override
  public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
    report.accept("assigned " + Recording.list(partitions));
    spend(partitions.isEmpty() ? 0 : settings.warmUp() * 1000);
  }

  @Override
  public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
    giveUp("revoked ", partitions);
  }

  @Override
  public void onPartitionsLost(Collection<TopicPartition> partitions) {
    giveUp("lost ", partitions);
  }

  private void giveUp(String callback, Collection<TopicPartition> partitions) {
    report.accept(callback + Recording.list(partitions));
    if (partitions.isEmpty()) {
      return;
    }
    spend(settings.windDown() * 1000);
    if (settings.commitOnRevoke() && !done.isEmpty()) {
      commit(() -> consumer.commitSync(Map.copyOf(done)));
    }
    done.keySet().removeAll(partitions);
  }
}
