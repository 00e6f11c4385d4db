package recorder;

import java.util.List;
import java.util.Map;

/** Kafka's answer by member and topic, or else how it failed to give a usable one. */
record Outcome(Map<String, Map<String, List<Integer>>> expected, String failure) {

  static Outcome failed(String how) {
    return new Outcome(null, how);
  }
}
