package recorder;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;

/** Prints cases with Kafka's answers, one a line. */
public final class Recorder {
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .setSerializationInclusion(JsonInclude.Include.NON_NULL);
  private static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);

  private Recorder() {}

  /** Takes a seed and a number of cases to draw, or a hyphen to read them from standard input. */
  public static void main(String[] args) throws IOException {
    if (args.length == 1 && args[0].equals("-")) {
      Iterator<Case> cases = JSON.readerFor(Case.class).readValues(System.in);
      cases.forEachRemaining(Recorder::print);
    } else if (args.length == 2) {
      int seed = Integer.parseInt(args[0]);
      for (int index = 0; index < Integer.parseInt(args[1]); index++) {
        print(new RandomCase(seed, index).draw());
      }
    } else {
      System.err.println("usage: record.sh [SEED COUNT | -]");
      System.exit(2);
    }
  }

  private static void print(Case problem) {
    ObjectNode line = JSON.valueToTree(problem);
    line.setAll(JSON.<ObjectNode>valueToTree(Leader.assign(problem)));
    OUT.println(line);
  }
}
