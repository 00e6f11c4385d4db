package live;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.Utils;

/**
 * A new one-node KRaft cluster on loopback, or a further broker of one. It runs in this JVM, so
 * that it starts in a second and cannot outlive the harness.
 */
final class Broker implements AutoCloseable {
  static final String HOST = "127.0.0.1";
  private static final String VOTERS = "controller.quorum.voters";
  private static final AtomicInteger NODES = new AtomicInteger();

  /** Tells this broker's log lines from those of the others. */
  final int node = NODES.incrementAndGet();

  /** Where the harness's own clients connect. */
  final String address;

  /** The port behind the one that consumers are told to use. */
  final int consumerPort;

  final Admin admin;
  private final Path folder = Files.createTempDirectory("broker");
  private final Uuid cluster;
  private KafkaRaftServer server;
  final Properties config = defaults();

  Broker(Map<String, String> settings, int advertisedPort) throws IOException {
    this(settings, advertisedPort, null);
  }

  /** Joins the cluster of {@code peer}, if there is one. */
  Broker(Map<String, String> settings, int advertisedPort, Broker peer) throws IOException {
    cluster = peer == null ? Uuid.randomUuid() : peer.cluster;
    // Two brokers must not be given the same free port before either has bound it.
    synchronized (Broker.class) {
      String controller;
      // All are open together, or the system may give the same port twice.
      try (ServerSocket first = listen();
          ServerSocket second = listen();
          ServerSocket third = listen()) {
        address = HOST + ":" + first.getLocalPort();
        consumerPort = second.getLocalPort();
        controller = HOST + ":" + third.getLocalPort();
      }
      String listeners = "HARNESS://" + address + ",CONSUMERS://" + HOST + ":";
      config.put("advertised.listeners", listeners + advertisedPort);
      if (peer == null) {
        config.put("process.roles", "broker,controller");
        config.put("listeners", listeners + consumerPort + ",CONTROLLER://" + controller);
        config.put(VOTERS, node + "@" + controller);
      } else {
        config.put("process.roles", "broker");
        config.put("listeners", listeners + consumerPort);
        config.put(VOTERS, peer.config.get(VOTERS));
      }
      config.putAll(settings);
      format();
      start();
    }
    admin = Admin.create(Map.of("bootstrap.servers", address));
  }

  /** After a stop, it has the same ports and files as before. */
  void start() {
    server = new KafkaRaftServer(KafkaConfig.fromProps(config, false), Time.SYSTEM);
    server.startup();
  }

  void stop() {
    server.shutdown();
    server.awaitShutdown();
  }

  private Properties defaults() {
    Properties config = new Properties();
    config.put("node.id", String.valueOf(node));
    config.put("log.dirs", folder.resolve("data").toString());
    config.put("controller.listener.names", "CONTROLLER");
    config.put("inter.broker.listener.name", "HARNESS");
    config.put(
        "listener.security.protocol.map",
        "HARNESS:PLAINTEXT,CONSUMERS:PLAINTEXT,CONTROLLER:PLAINTEXT");
    config.put("auto.create.topics.enable", "false");
    config.put("offsets.topic.replication.factor", "1");
    config.put("offsets.topic.num.partitions", "1");
    // The rest only make it small, and quick to stop.
    config.put("controlled.shutdown.enable", "false");
    config.put("log.cleaner.dedupe.buffer.size", "2097152");
    config.put("num.network.threads", "1");
    config.put("num.io.threads", "2");
    config.put("background.threads", "2");
    config.put("group.coordinator.threads", "1");
    return config;
  }

  private void format() throws IOException {
    Path file = folder.resolve("server.properties");
    try (OutputStream out = Files.newOutputStream(file)) {
      config.store(out, null);
    }
    String[] arguments = {"format", "--cluster-id=" + cluster, "--config=" + file};
    if (StorageTool.execute(arguments, new PrintStream(OutputStream.nullOutputStream())) != 0) {
      throw new IOException("Kafka could not format " + folder);
    }
  }

  static ServerSocket listen() throws IOException {
    return new ServerSocket(0, 0, InetAddress.getByName(HOST));
  }

  @Override
  public void close() throws IOException {
    admin.close();
    stop();
    Utils.delete(folder.toFile());
  }
}
