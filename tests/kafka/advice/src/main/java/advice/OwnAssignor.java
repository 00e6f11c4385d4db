package advice;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.RoundRobinAssignor;
import org.apache.kafka.common.Cluster;

/** An application's own assignor, which sends user data with each assignment. */
public final class OwnAssignor extends RoundRobinAssignor {
  @Override
  public String name() {
    return "own";
  }

  @Override
  public GroupAssignment assign(Cluster cluster, GroupSubscription subscriptions) {
    Map<String, Assignment> withData = new HashMap<>();
    for (var share : super.assign(cluster, subscriptions).groupAssignment().entrySet()) {
      ByteBuffer data = ByteBuffer.wrap(new byte[] {1});
      withData.put(share.getKey(), new Assignment(share.getValue().partitions(), data));
    }
    return new GroupAssignment(withData);
  }
}
