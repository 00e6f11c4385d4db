package advice;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.autoconfigure.context.PropertyPlaceholderAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.kafka.autoconfigure.KafkaAutoConfiguration;
import org.springframework.context.ApplicationEvent;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.event.ConsumerStoppedEvent;

/** Spring Boot applications with two listeners, or two bindings, of two threads in one group. */
final class SpringApplications {
  private static final String LISTENERS =
      """
      import org.springframework.kafka.annotation.KafkaListener;

      public class Listeners {
        @KafkaListener(topics = "first", concurrency = "2" %s)
        public void first(String value) {}

        @KafkaListener(topics = "second", concurrency = "2" %s)
        public void second(String value) {}
      }
      """;
  private static final Map<String, Class<?>> COMPILED = new HashMap<>();

  private SpringApplications() {}

  @ImportAutoConfiguration({
    PropertyPlaceholderAutoConfiguration.class,
    KafkaAutoConfiguration.class
  })
  static class SpringKafka {}

  @EnableAutoConfiguration
  static class CloudStream {
    @Bean
    Consumer<String> first() {
      return value -> {};
    }

    @Bean
    Consumer<String> second() {
      return value -> {};
    }
  }

  static AutoCloseable withListeners(Launch launch) throws Exception {
    List<String> additions = new ArrayList<>();
    for (String topic : Launch.TOPICS) {
      String attribute = launch.attribute(topic);
      additions.add(attribute.isBlank() ? "" : ", " + attribute);
    }
    Class<?> listeners = compile(LISTENERS.formatted(additions.toArray()));
    var settings = List.of("spring.kafka.consumer.group-id=" + launch.group());
    return run(launch, settings, SpringKafka.class, listeners);
  }

  static AutoCloseable withBindings(Launch launch) throws IOException {
    List<String> settings = new ArrayList<>();
    settings.add("spring.cloud.function.definition=" + String.join(";", Launch.TOPICS));
    for (String topic : Launch.TOPICS) {
      String binding = "spring.cloud.stream.bindings." + topic + "-in-0.";
      settings.add(binding + "destination=" + topic);
      settings.add(binding + "group=" + launch.group());
      settings.add(binding + "consumer.concurrency=2");
    }
    return run(launch, settings, CloudStream.class);
  }

  /** Advice on an annotation is source code, so it is tried as such. */
  private static synchronized Class<?> compile(String source) throws Exception {
    if (!COMPILED.containsKey(source)) {
      Path folder = Files.createTempDirectory("listeners");
      Path file = Files.writeString(folder.resolve("Listeners.java"), source);
      var compiler = ToolProvider.getSystemJavaCompiler();
      if (compiler.run(null, null, null, "-proc:none", file.toString()) != 0) {
        throw new IOException("the listeners do not compile");
      }
      var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
      COMPILED.put(source, loader.loadClass("Listeners"));
    }
    return COMPILED.get(source);
  }

  /** Spring keeps static state while an application starts, so one starts at a time. */
  private static synchronized AutoCloseable run(
      Launch launch, List<String> own, Class<?>... sources) throws IOException {
    List<String> settings = new ArrayList<>(own);
    String files = launch.files().stream().map(Path::toString).collect(Collectors.joining(","));
    settings.add("spring.config.location=file:" + files.replace(",", ",file:"));
    settings.add("spring.kafka.bootstrap-servers=" + launch.broker());
    settings.add("INSTANCE_NAME=" + launch.name());
    settings.add("HOSTNAME=" + launch.name());
    settings.add("spring.main.banner-mode=off");
    for (var entry : launch.witness().entrySet()) {
      settings.add("spring.kafka.consumer.properties." + entry);
    }
    return new SpringApplicationBuilder(sources)
        .web(WebApplicationType.NONE)
        .registerShutdownHook(false)
        .listeners(event -> reportFailure(launch.id(), event))
        .run(settings.stream().map(setting -> "--" + setting).toArray(String[]::new));
  }

  /** The other threads of a failed listener stop as ABNORMAL, which would hide the cause. */
  private static void reportFailure(String id, ApplicationEvent event) {
    if (event instanceof ConsumerStoppedEvent stopped
        && stopped.getReason() != ConsumerStoppedEvent.Reason.NORMAL
        && stopped.getReason() != ConsumerStoppedEvent.Reason.ABNORMAL) {
      Host.tell("failed", id, "a listener stopped: " + stopped.getReason());
    }
  }
}
