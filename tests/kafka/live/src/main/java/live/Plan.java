package live;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A scenario as the engine resolved it. Times are milliseconds from time 0. */
record Plan(
    String name,
    long duration,
    Map<String, String> broker,
    List<Topic> topics,
    List<String> groupsWithOffsets,
    List<Step> steps) {

  record Topic(String name, int partitions, double rate, int backlog) {}

  /** Which of the later fields are set depends on the action. */
  record Step(
      long at,
      String action,
      String group,
      String consumer,
      Settings settings,
      long until,
      Topic topic) {}

  /** One process: Kafka's settings under Java's names, and the application around the client. */
  record Settings(
      String client,
      Map<String, String> config,
      List<String> topics,
      String pattern,
      String brokerPattern,
      Map<String, List<Integer>> assign,
      int batch,
      long processingMicros,
      String commit,
      boolean commitOnRevoke,
      long warmUp,
      long windDown,
      int background) {}

  static final ObjectMapper JSON = new ObjectMapper();

  static Plan read(Path file) throws IOException {
    return JSON.readValue(file.toFile(), Plan.class);
  }

  boolean movesCoordinator() {
    return steps.stream().anyMatch(step -> step.action().equals("move-coordinator"));
  }

  List<Step> starts() {
    return steps.stream().filter(step -> step.action().equals("start")).toList();
  }
}
