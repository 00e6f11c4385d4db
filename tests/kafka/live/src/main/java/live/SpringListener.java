package live;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.kafka.listener.MessageListener;

/** The listener that a scenario describes, in the container that Spring gives each thread. */
final class SpringListener
    implements Program, MessageListener<String, String>, ConsumerRebalanceListener {
  private final Plan.Settings settings;
  private final Consumer<String> report;
  private final CompletableFuture<Void> stopAsked = new CompletableFuture<>();
  private volatile boolean hurried;
  private volatile long stalledUntil;
  private boolean hasJustLost;

  SpringListener(Plan.Settings settings, Consumer<String> report) {
    this.settings = settings;
    this.report = report;
  }

  @Override
  public void run() {
    ContainerProperties properties =
        settings.pattern() == null
            ? new ContainerProperties(settings.topics().toArray(String[]::new))
            : new ContainerProperties(Pattern.compile(settings.pattern()));
    properties.setMessageListener(this);
    properties.setConsumerRebalanceListener(this);
    properties.setPollTimeout(Application.EMPTY_POLL.toMillis());
    if (settings.commit().equals("async")) {
      properties.setSyncCommits(false);
    }
    var container = new KafkaMessageListenerContainer<>(new WatchedConsumers(), properties);
    container.start();
    stopAsked.join();
    var stopped = new CompletableFuture<Void>();
    container.stop(() -> stopped.complete(null));
    stopped.join();
  }

  @Override
  public void stop() {
    stopAsked.complete(null);
  }

  @Override
  public void stall(long until) {
    stalledUntil = Math.max(stalledUntil, until);
  }

  @Override
  public void finish() {
    hurried = true;
    stop();
  }

  @Override
  public void onMessage(ConsumerRecord<String, String> record) {
    spend(settings.processingMicros());
    Threads.sleepUntil(stalledUntil);
    var partition = new TopicPartition(record.topic(), record.partition());
    report.accept("processed " + partition + " " + record.offset());
  }

  private void spend(long micros) {
    if (!hurried) {
      Threads.sleepMicros(micros);
    }
  }

  @Override
  public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
    callback("assigned", partitions, settings.warmUp());
  }

  /** Spring follows each lost callback with a revoked one. */
  @Override
  public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
    callback(hasJustLost ? "lost" : "revoked", partitions, settings.windDown());
    hasJustLost = false;
  }

  @Override
  public void onPartitionsLost(Collection<TopicPartition> partitions) {
    hasJustLost = true;
  }

  private void callback(String name, Collection<TopicPartition> partitions, long milliseconds) {
    report.accept(name + " " + Recording.list(partitions));
    spend(partitions.isEmpty() ? 0 : milliseconds * 1000);
  }

  /** The container keeps refused commits from the listener, so they are noted on the way. */
  private final class WatchedConsumers extends DefaultKafkaConsumerFactory<String, String> {
    WatchedConsumers() {
      super(new HashMap<>(settings.config()));
    }

    @Override
    protected KafkaConsumer<String, String> createRawConsumer(Map<String, Object> config) {
      return new KafkaConsumer<>(config, new StringDeserializer(), new StringDeserializer()) {
        @Override
        public void commitSync(Map<TopicPartition, OffsetAndMetadata> offsets, Duration timeout) {
          try {
            super.commitSync(offsets, timeout);
          } catch (CommitFailedException | RebalanceInProgressException refusal) {
            report.accept("commit-failed " + refusal.getClass().getSimpleName());
            throw refusal;
          }
        }
      };
    }
  }
}
