package advice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One start of an application. The folder holds its configuration. */
record Launch(String id, String broker, String group, String name, Path folder) {
  static final List<String> TOPICS = List.of("first", "second");

  /** The application's own file, and then one for each step of advice. A later one wins. */
  List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> !file.toString().endsWith(".attribute")).sorted().toList();
    }
  }

  /** What was added to the annotation of this topic's listener. */
  String attribute(String topic) throws IOException {
    Path file = folder.resolve(topic + ".attribute");
    return Files.exists(file) ? Files.readString(file) : "";
  }

  /** The settings through which each consumer reports. */
  Map<String, String> witness() {
    return Map.of("interceptor.classes", Witness.class.getName(), Witness.ID, id);
  }
}
