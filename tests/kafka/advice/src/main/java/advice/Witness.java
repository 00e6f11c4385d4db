package advice;

import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerInterceptor;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** Reports the settings that really reach a consumer, and the records that it is given. */
public final class Witness implements ConsumerInterceptor<Object, Object> {
  static final String ID = "witness.id";

  private String id;

  @Override
  public void configure(Map<String, ?> settings) {
    id = settings.get(ID).toString();
    settings.forEach((key, value) -> Host.tell("setting", id, key, String.valueOf(value)));
  }

  @Override
  public ConsumerRecords<Object, Object> onConsume(ConsumerRecords<Object, Object> records) {
    for (TopicPartition partition : records.partitions()) {
      List<Long> times = records.records(partition).stream().map(one -> one.timestamp()).toList();
      Host.tell("read", id, partition.toString(), times.get(times.size() - 1).toString());
    }
    return records;
  }

  @Override
  public void onCommit(Map<TopicPartition, OffsetAndMetadata> offsets) {}

  @Override
  public void close() {}
}
