package advice;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Properties;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.StringDeserializer;

/** The Java client in a poll loop, configured by properties files. */
final class PlainApplication implements AutoCloseable {
  private final Thread loop;
  private volatile boolean isStopping;

  PlainApplication(Launch launch) throws IOException {
    Properties settings = new Properties();
    settings.put("bootstrap.servers", launch.broker());
    settings.put("group.id", launch.group());
    settings.putAll(launch.witness());
    for (Path file : launch.files()) {
      try (Reader text = Files.newBufferedReader(file)) {
        settings.load(text);
      }
    }
    var strings = new StringDeserializer();
    var consumer = new KafkaConsumer<>(settings, strings, strings);
    loop = new Thread(() -> consume(launch.id(), consumer));
    loop.start();
  }

  private void consume(String id, KafkaConsumer<String, String> consumer) {
    try (consumer) {
      consumer.subscribe(Launch.TOPICS);
      while (!isStopping) {
        consumer.poll(Duration.ofMillis(250));
      }
    } catch (RuntimeException error) {
      Host.fail(id, error);
    }
  }

  @Override
  public void close() throws InterruptedException {
    isStopping = true;
    loop.join();
  }
}
