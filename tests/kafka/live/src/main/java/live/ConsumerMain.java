package live;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/** A JVM that runs one consumer at a time, on orders from {@link ConsumerProcess}. */
final class ConsumerMain {
  private ConsumerMain() {}

  public static void main(String[] arguments) throws IOException {
    var orders = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, error) -> {
          error.printStackTrace();
          Runtime.getRuntime().halt(1);
        });
    Program application = null;
    for (String line = orders.readLine(); line != null; line = orders.readLine()) {
      String[] order = line.split(" ", 2);
      switch (order[0]) {
        case "start" -> application = start(Plan.JSON.readValue(order[1], Plan.Settings.class));
        case "stall" -> application.stall(Long.parseLong(order[1]));
        case "stop" -> application.stop();
        case "finish" -> application.finish();
        default -> throw new IllegalArgumentException(line);
      }
    }
    // The harness is gone, however it ended.
    Runtime.getRuntime().halt(0);
  }

  private static Program start(Plan.Settings settings) {
    Program application =
        settings.client().equals("spring")
            ? new SpringListener(settings, ConsumerMain::report)
            : new Application(settings, ConsumerMain::report);
    Threads.spawn(
        () -> {
          report("started");
          application.run();
          report("exited");
        });
    return application;
  }

  /** Each line is written through at once, so a kill loses none. */
  private static void report(String fact) {
    System.out.println(System.currentTimeMillis() + " " + fact);
  }
}
