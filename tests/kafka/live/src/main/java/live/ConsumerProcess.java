package live;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/** The harness's end of a {@link ConsumerMain}, or of its like for another client. */
final class ConsumerProcess {
  final String client;
  private final Process process;
  private final Writer orders;
  private volatile BiConsumer<Long, String> listener;
  private volatile CountDownLatch running = new CountDownLatch(0);

  ConsumerProcess(String client) throws IOException {
    this.client = client;
    process = program(client).redirectError(Redirect.INHERIT).start();
    orders = process.outputWriter();
    Threads.spawn(this::listen);
  }

  /** play.sh prepares the clients that need no JVM, and says how to run each. */
  private static ProcessBuilder program(String client) {
    String command = System.getenv("RUN_" + client);
    return command == null
        ? java(ConsumerMain.class.getName())
        : new ProcessBuilder(command.split("\n"));
  }

  /** A JVM that is quick to start and light on a small machine. */
  static ProcessBuilder java(String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
    command.addAll(List.of("-Xshare:auto", "-Xms64m", "-Xmx128m"));
    command.add("-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command);
  }

  private void listen() throws IOException {
    try (BufferedReader reports = process.inputReader()) {
      for (String line = reports.readLine(); line != null; line = reports.readLine()) {
        String[] report = line.split(" ", 2);
        listener.accept(Long.valueOf(report[0]), report[1]);
        if (report[1].equals("exited")) {
          running.countDown();
        }
      }
    }
  }

  void start(Plan.Settings settings, String bootstrap, BiConsumer<Long, String> listener)
      throws IOException {
    this.listener = listener;
    running = new CountDownLatch(1);
    ObjectNode json = Plan.JSON.valueToTree(settings);
    json.withObjectProperty("config").put("bootstrap.servers", bootstrap);
    order("start " + json);
  }

  void order(String line) throws IOException {
    orders.write(line + "\n");
    orders.flush();
  }

  /** SIGKILL. */
  void kill() {
    process.toHandle().destroyForcibly();
  }

  /** Waits for its consumer to close, and says whether the process can take another. */
  boolean awaitExit() throws InterruptedException {
    boolean hasExited = running.await(10, TimeUnit.SECONDS);
    if (!hasExited) {
      kill();
    }
    return hasExited;
  }
}
