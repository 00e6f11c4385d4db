package live;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.internals.ConsumerProtocol;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.serialization.ByteBufferDeserializer;
import org.apache.kafka.coordinator.group.GroupCoordinatorRecordSerde;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupCurrentMemberAssignmentKey;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupCurrentMemberAssignmentValue;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupMetadataKey;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupMetadataValue;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupTargetAssignmentMemberKey;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupTargetAssignmentMemberValue;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupTargetAssignmentMetadataKey;
import org.apache.kafka.coordinator.group.generated.ConsumerGroupTargetAssignmentMetadataValue;
import org.apache.kafka.coordinator.group.generated.GroupMetadataKey;
import org.apache.kafka.coordinator.group.generated.GroupMetadataValue;

/** Reads assignments and epochs from the coordinator's own store, once a take is over. */
final class CoordinatorRecords {
  private static final TopicPartition STORE = new TopicPartition("__consumer_offsets", 0);

  private final Recording recording;
  private final Map<String, Integer> generations = new HashMap<>();
  private final Map<String, Map<String, String>> targets = new HashMap<>();
  private long time;

  CoordinatorRecords(Recording recording) {
    this.recording = recording;
  }

  void read(Broker broker) {
    var serde = new GroupCoordinatorRecordSerde();
    var bytes = new ByteBufferDeserializer();
    Map<String, Object> config = Map.of("bootstrap.servers", broker.address);
    try (var reader = new KafkaConsumer<>(config, bytes, bytes)) {
      reader.assign(List.of(STORE));
      reader.seek(STORE, 0);
      long end = reader.endOffsets(List.of(STORE)).get(STORE);
      while (reader.position(STORE) < end) {
        for (var stored : reader.poll(Duration.ofMillis(100))) {
          var entry = serde.deserialize(stored.key(), stored.value());
          time = stored.timestamp();
          note(entry.key(), entry.value() == null ? null : entry.value().message());
        }
      }
    }
  }

  private void note(ApiMessage key, ApiMessage value) {
    if (value instanceof GroupMetadataValue group) {
      noteGeneration(((GroupMetadataKey) key).group(), group);
    } else if (value instanceof ConsumerGroupMetadataValue group) {
      String name = ((ConsumerGroupMetadataKey) key).groupId();
      generations.remove(name);
      add(name, "group-epoch " + group.epoch());
    } else if (key instanceof ConsumerGroupTargetAssignmentMemberKey member) {
      if (value instanceof ConsumerGroupTargetAssignmentMemberValue target) {
        String share = list(target.topicPartitions(), it -> it.topicId(), it -> it.partitions());
        target(member.groupId()).put(member.memberId(), share);
      } else {
        target(member.groupId()).remove(member.memberId());
      }
    } else if (value instanceof ConsumerGroupTargetAssignmentMetadataValue target) {
      String group = ((ConsumerGroupTargetAssignmentMetadataKey) key).groupId();
      add(group, "target " + target.assignmentEpoch() + " " + shares(target(group)));
    } else if (value instanceof ConsumerGroupCurrentMemberAssignmentValue member) {
      noteMember(((ConsumerGroupCurrentMemberAssignmentKey) key).memberId(), member);
    }
  }

  /** A static member's return stores the same generation again. */
  private void noteGeneration(String name, GroupMetadataValue group) {
    Integer before = generations.put(name, group.generation());
    if (group.members().isEmpty() || Integer.valueOf(group.generation()).equals(before)) {
      return;
    }
    Map<String, String> shares = new HashMap<>();
    for (var member : group.members()) {
      shares.put(member.memberId(), Recording.list(partitions(member.assignment())));
    }
    String leader = recording.consumer(group.leader());
    add(
        name,
        "stable %d %s leader %s %s"
            .formatted(group.generation(), group.protocol(), leader, shares(shares)));
  }

  /** KafkaJS sends no bytes at all for a member that gets nothing. */
  private static List<TopicPartition> partitions(byte[] assignment) {
    return assignment.length == 0
        ? List.of()
        : ConsumerProtocol.deserializeAssignment(ByteBuffer.wrap(assignment)).partitions();
  }

  private void noteMember(String id, ConsumerGroupCurrentMemberAssignmentValue member) {
    String has = list(member.assignedPartitions(), it -> it.topicId(), it -> it.partitions());
    String revoking =
        list(member.partitionsPendingRevocation(), it -> it.topicId(), it -> it.partitions());
    add(
        recording.consumer(id),
        "member-epoch %d has %s revoking %s".formatted(member.memberEpoch(), has, revoking));
  }

  private Map<String, String> target(String group) {
    return targets.computeIfAbsent(group, it -> new HashMap<>());
  }

  private String shares(Map<String, String> byMember) {
    var shares = byMember.entrySet().stream();
    var named = shares.map(it -> recording.consumer(it.getKey()) + "=" + it.getValue());
    return String.join(" ", named.sorted().toList());
  }

  private <T> String list(
      List<T> topics, Function<T, Uuid> id, Function<T, List<Integer>> numbers) {
    return Recording.list(
        topics.stream()
            .flatMap(
                topic -> {
                  String name = recording.topicName(id.apply(topic));
                  return numbers.apply(topic).stream().map(it -> new TopicPartition(name, it));
                })
            .toList());
  }

  private void add(String subject, String text) {
    recording.add(time, subject, () -> text);
  }
}
