package advice;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.MemberToRemove;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;

/**
 * Starts and stops applications as standard input says, and prints what they do. They share this
 * JVM, since advice involves no crash and a JVM for each would take most of the time.
 *
 * <p>A line has fields parted by tabs: a word, the id of whom it is about, and any details.
 */
public final class Host {
  private static final PrintStream EVENTS = System.out;
  private static final Map<String, AutoCloseable> RUNNING = new ConcurrentHashMap<>();

  private Host() {}

  /** The one argument is the broker's address. */
  public static void main(String[] arguments) throws IOException {
    System.setOut(System.err);
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      List<String> fields = List.of(line.split("\t"));
      new Thread(() -> carryOut(arguments[0], fields)).start();
    }
    Runtime.getRuntime().halt(0);
  }

  private static void carryOut(String broker, List<String> fields) {
    String id = fields.get(1);
    try {
      switch (fields.get(0)) {
        case "start" -> {
          Launch launch =
              new Launch(id, broker, fields.get(3), fields.get(4), Path.of(fields.get(5)));
          RUNNING.put(id, start(fields.get(2), launch));
        }
        case "stop" -> RUNNING.getOrDefault(id, () -> {}).close();
        case "remove" -> remove(broker, fields.get(2), fields.subList(3, fields.size()));
        default -> throw new IllegalArgumentException("unknown command " + fields.get(0));
      }
    } catch (Exception error) {
      fail(id, error);
    }
    tell("done", id);
  }

  private static AutoCloseable start(String syntax, Launch launch) throws Exception {
    return switch (syntax) {
      case "properties" -> new PlainApplication(launch);
      case "spring-cloud-stream" -> SpringApplications.withBindings(launch);
      default -> SpringApplications.withListeners(launch);
    };
  }

  private static void remove(String broker, String group, List<String> instanceIds)
      throws Exception {
    var members = instanceIds.stream().map(MemberToRemove::new).toList();
    try (Admin admin = Admin.create(Map.of("bootstrap.servers", broker))) {
      var options = new RemoveMembersFromConsumerGroupOptions(members);
      admin.removeMembersFromConsumerGroup(group, options).all().get();
    }
  }

  static void fail(String id, Throwable error) {
    Throwable root = error;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    tell("failed", id, root.toString().replaceAll("\\s+", " "));
  }

  static void tell(String... fields) {
    EVENTS.println(String.join("\t", fields));
  }
}
