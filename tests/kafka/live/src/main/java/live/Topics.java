package live;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringSerializer;

/** A take's topics, all on one broker, and a producer that writes to each partition in turn. */
final class Topics implements AutoCloseable {
  /** Alone in a batch, a record takes 70 bytes more: the 1 KiB that the engine assumes. */
  private static final String VALUE = "x".repeat(954);

  private final Broker broker;
  private final Recording recording;
  private final KafkaProducer<String, String> producer;
  private final ScheduledExecutorService clock = Executors.newScheduledThreadPool(2);
  private final Map<String, Integer> sizes = new HashMap<>();
  private final Map<String, Integer> widths = new ConcurrentHashMap<>();
  private final Map<String, AtomicLong> produced = new ConcurrentHashMap<>();
  private final Map<String, Future<?>> feeds = new HashMap<>();

  Topics(Broker broker, Recording recording) {
    this.broker = broker;
    this.recording = recording;
    Map<String, Object> config =
        Map.of(
            "bootstrap.servers", broker.address,
            "linger.ms", 0,
            "batch.size", 0,
            "enable.idempotence", false);
    producer = new KafkaProducer<>(config, new StringSerializer(), new StringSerializer());
  }

  void create(Plan.Topic topic) throws ExecutionException, InterruptedException {
    Map<Integer, List<Integer>> replicas = new HashMap<>();
    for (int number = 0; number < topic.partitions(); number++) {
      replicas.put(number, List.of(broker.node));
    }
    var request = List.of(new NewTopic(topic.name(), replicas));
    recording.topic(topic.name(), broker.admin.createTopics(request).topicId(topic.name()).get());
    sizes.put(topic.name(), topic.partitions());
    widths.put(topic.name(), topic.partitions());
    produced.put(topic.name(), new AtomicLong());
    producer.partitionsFor(topic.name());
    for (int i = 0; i < topic.backlog(); i++) {
      produce(topic.name());
    }
    producer.flush();
  }

  void commitZero(String group) throws ExecutionException, InterruptedException {
    Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
    widths.forEach(
        (topic, width) -> {
          for (int number = 0; number < width; number++) {
            offsets.put(new TopicPartition(topic, number), new OffsetAndMetadata(0));
          }
        });
    broker.admin.alterConsumerGroupOffsets(group, offsets).all().get();
  }

  void grow(Plan.Topic topic) throws ExecutionException, InterruptedException {
    int added = topic.partitions() - sizes.put(topic.name(), topic.partitions());
    var replicas = Collections.nCopies(added, List.of(broker.node));
    var request = Map.of(topic.name(), NewPartitions.increaseTo(topic.partitions(), replicas));
    broker.admin.createPartitions(request).all().get();
  }

  void spread(Plan.Topic topic) {
    widths.put(topic.name(), topic.partitions());
  }

  void delete(Plan.Topic topic) throws ExecutionException, InterruptedException {
    stopFeeding(topic);
    producer.flush();
    broker.admin.deleteTopics(List.of(topic.name())).all().get();
  }

  void feed(Plan.Topic topic) {
    stopFeeding(topic);
    if (topic.rate() > 0) {
      long gap = Math.round(1e9 / topic.rate());
      Runnable write = () -> produce(topic.name());
      feeds.put(topic.name(), clock.scheduleAtFixedRate(write, gap, gap, TimeUnit.NANOSECONDS));
    }
  }

  private void stopFeeding(Plan.Topic topic) {
    if (feeds.containsKey(topic.name())) {
      feeds.remove(topic.name()).cancel(false);
    }
  }

  private void produce(String topic) {
    long index = produced.get(topic).getAndIncrement();
    producer.send(new ProducerRecord<>(topic, (int) (index % widths.get(topic)), null, VALUE));
  }

  @Override
  public void close() {
    clock.shutdownNow();
    producer.close();
  }
}
