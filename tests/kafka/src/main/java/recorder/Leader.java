package recorder;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.Assignment;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.GroupSubscription;
import org.apache.kafka.clients.consumer.ConsumerPartitionAssignor.Subscription;
import org.apache.kafka.common.Cluster;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import recorder.Case.Member;

/** Calls Kafka's assignors as a group's leader does. */
final class Leader {
  private static final int NO_GENERATION = -1;

  private Leader() {}

  static Outcome assign(Case problem) {
    // The consumer collects subscriptions in a default HashMap, whose order breaks some ties.
    Map<String, Subscription> subscriptions = new HashMap<>();
    for (Member member : problem.members()) {
      subscriptions.put(member.id(), subscription(problem.strategy(), member));
    }
    ConsumerPartitionAssignor assignor = Assignors.create(problem.strategy());
    Cluster cluster = cluster(problem);
    Map<String, Assignment> answer;
    try {
      answer = assignor.assign(cluster, new GroupSubscription(subscriptions)).groupAssignment();
    } catch (Assignors.Stuck stuck) {
      return Outcome.failed("loops");
    } catch (RuntimeException thrown) {
      return Outcome.failed("throws " + thrown.getClass().getSimpleName());
    }
    return judge(problem, answer);
  }

  /** The member's own assignor writes the user data, in which Sticky carries its claims. */
  @SuppressWarnings("removal") // No other public way tells an assignor its generation.
  private static Subscription subscription(String strategy, Member member) {
    ConsumerPartitionAssignor assignor = Assignors.create(strategy);
    int generation = Objects.requireNonNullElse(member.generation(), NO_GENERATION);
    List<TopicPartition> owned = new ArrayList<>();
    if (member.owned() != null) {
      member.owned().forEach(
          (topic, numbers) -> numbers.forEach(n -> owned.add(new TopicPartition(topic, n))));
    }
    Optional<String> instance = Optional.ofNullable(member.instanceId());
    assignor.onAssignment(
        new Assignment(owned), new ConsumerGroupMetadata("g", generation, member.id(), instance));
    Subscription subscription =
        new Subscription(
            member.topics(),
            assignor.subscriptionUserData(new HashSet<>(member.topics())),
            strategy.equals("cooperative-sticky") ? owned : List.of(),
            generation,
            Optional.ofNullable(member.rack()));
    subscription.setGroupInstanceId(instance);
    return subscription;
  }

  private static Cluster cluster(Case problem) {
    Map<String, List<List<String>>> racks = Objects.requireNonNullElse(problem.racks(), Map.of());
    List<PartitionInfo> partitions = new ArrayList<>();
    problem.topics().forEach((topic, count) -> {
      List<List<String>> cycle = racks.getOrDefault(topic, List.of());
      for (int number = 0; number < count; number++) {
        List<String> names = cycle.isEmpty() ? List.of() : cycle.get(number % cycle.size());
        Node[] replicas = names.stream().map(rack -> new Node(0, "", 0, rack)).toArray(Node[]::new);
        partitions.add(new PartitionInfo(topic, number, null, replicas, replicas));
      }
    });
    return new Cluster("c", List.of(), partitions, Set.of(), Set.of());
  }

  private static Outcome judge(Case problem, Map<String, Assignment> answer) {
    Map<String, Map<String, List<Integer>>> expected = new LinkedHashMap<>();
    Set<TopicPartition> given = new HashSet<>();
    for (Member member : problem.members()) {
      List<TopicPartition> partitions = new ArrayList<>(answer.get(member.id()).partitions());
      partitions.sort(Comparator.comparingInt(TopicPartition::partition));
      Map<String, List<Integer>> byTopic = new TreeMap<>();
      for (TopicPartition partition : partitions) {
        String topic = partition.topic();
        if (partition.partition() >= problem.topics().getOrDefault(topic, 0)) {
          return Outcome.failed("assigns a missing partition");
        } else if (!member.topics().contains(topic)) {
          return Outcome.failed("assigns to a non-subscriber");
        } else if (!given.add(partition)) {
          return Outcome.failed("assigns a partition twice");
        }
        byTopic.computeIfAbsent(topic, key -> new ArrayList<>()).add(partition.partition());
      }
      expected.put(member.id(), byTopic);
    }
    return new Outcome(expected, null);
  }
}
