package live;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.NewTopic;

/** A second broker that holds only the groups, so that it can restart while records still flow. */
final class CoordinatorBroker implements AutoCloseable {
  /** About how many milliseconds a start takes. The recording says when it really was back. */
  private static final long START = 300;

  /** For both brokers. A restarted one is refused until its old session has ended. */
  static final Map<String, String> SHORT_SESSIONS =
      Map.of("broker.session.timeout.ms", "2000", "broker.heartbeat.interval.ms", "200");

  final Tap tap = new Tap();
  private final Broker broker;
  private final Recording recording;
  private CompletableFuture<Void> restart = CompletableFuture.completedFuture(null);
  private volatile boolean isUp = true;

  CoordinatorBroker(Map<String, String> settings, Broker first, Recording recording)
      throws IOException, ExecutionException, InterruptedException {
    this.recording = recording;
    broker = new Broker(settings, tap.port(), first);
    tap.open(broker.consumerPort, new Wire(recording));
    CoordinatorLog.follow(broker, recording);
    var store = new NewTopic("__consumer_offsets", Map.of(0, List.of(broker.node)));
    first.admin.createTopics(List.of(store)).all().get();
  }

  boolean isUp() {
    return isUp;
  }

  /** Consumers are cut off first, so to them it is a crash: what it holds is never answered. */
  void restart(String group, long until)
      throws IOException, ExecutionException, InterruptedException {
    awaitRestart();
    isUp = false;
    tap.shut();
    recording.add(group, "coordinator-lost");
    CoordinatorLog.afterLoad(
        broker,
        () -> {
          recording.add(group, "coordinator-back");
          tap.reopen();
          isUp = true;
        });
    restart =
        CompletableFuture.runAsync(
            () -> {
              broker.stop();
              Threads.sleepUntil(until - START);
              broker.start();
            });
  }

  void awaitRestart() throws ExecutionException, InterruptedException {
    restart.get();
  }

  @Override
  public void close() throws IOException {
    tap.close();
    broker.close();
  }
}
