package live;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Property;

/** Reads the coordinators' own log lines, which alone say why things happen. */
final class CoordinatorLog extends AbstractAppender {
  private static final Map<Integer, Recording> RECORDINGS = new ConcurrentHashMap<>();
  private static final Map<Integer, Runnable> AFTER_LOAD = new ConcurrentHashMap<>();
  private static final Pattern LINE = Pattern.compile("\\[GroupCoordinator id=(\\d+)[^]]*] (.*)");
  private static final String GROUP = "(?<group>[^ \\]]+)";
  private static final String TAG = "\\[Group(?:Id)? " + GROUP + "] ";
  private static final String MEMBER = "(?:Dynamic )?[Mm]ember (?<who>\\S+)";
  private static final String PREPARING = "Preparing to rebalance group " + GROUP + " .*reason: ";

  private record Rule(Pattern pattern, String fact) {}

  /** The first that matches counts. */
  private static final List<Rule> RULES =
      List.of(
          rule(PREPARING + "Downgrade group", "rebalance downgrade"),
          rule(PREPARING + "Adding new member", "rebalance member-joined"),
          rule(PREPARING + ".*(LeaveGroup|expiration)", "rebalance member-removed"),
          rule(PREPARING + ".*static member", "rebalance static-member-returned"),
          rule(PREPARING + ".*need to revoke partitions", "rebalance partitions-revoked"),
          rule(PREPARING + ".*cached metadata has changed", "rebalance metadata-changed"),
          rule(PREPARING + ".*subscription", "rebalance subscription-changed"),
          rule(PREPARING, "rebalance member-rejoined"),
          rule("Stabilized group " + GROUP + " generation (?<n>\\d+)", "generation ${n}"),
          rule("Group " + GROUP + " with generation (?<n>\\d+) is now empty", "empty ${n}"),
          rule("Pending dynamic member with id (?<who>\\S+) joins group " + GROUP, "added"),
          rule("Static .* joins group " + GROUP + " .* new member id (?<who>\\S+) for", "added"),
          removal(MEMBER + " in group " + GROUP + " has failed", "session-expired"),
          removal(TAG + MEMBER + " has left .*poll timeout", "poll-interval-exceeded"),
          removal(TAG + MEMBER + " (has left group|left the consumer group)", "member-left"),
          removal("Group " + GROUP + " removed dynamic .*\\[(?<who>.*)]", "rebalance-timeout"),
          removal(TAG + MEMBER + " fenced .*session expired", "session-expired"),
          removal(
              TAG + MEMBER + " fenced .*failed to (transition|join|sync)", "rebalance-timeout"));

  /** This removal has no line of its own before the rebalance that it starts. */
  private static final Rule UNSYNCED =
      removal(PREPARING + "Removing \\[(?<who>.*)] on pending sync", "rebalance-timeout");

  static {
    CoordinatorLog appender = new CoordinatorLog();
    appender.start();
    for (String name : List.of("group.GroupMetadataManager", "common.runtime.CoordinatorRuntime")) {
      Logger logger = (Logger) LogManager.getLogger("org.apache.kafka.coordinator." + name);
      logger.get().addAppender(appender, null, null);
    }
  }

  private CoordinatorLog() {
    super("recordings", null, null, false, Property.EMPTY_ARRAY);
  }

  static void follow(Broker broker, Recording recording) {
    RECORDINGS.put(broker.node, recording);
  }

  /** Runs once, when that broker has next loaded its groups. */
  static void afterLoad(Broker broker, Runnable task) {
    AFTER_LOAD.put(broker.node, task);
  }

  private static Rule rule(String pattern, String fact) {
    return new Rule(Pattern.compile("^" + pattern + ".*"), fact);
  }

  private static Rule removal(String pattern, String why) {
    return rule(pattern, "removed " + why);
  }

  @Override
  public void append(LogEvent event) {
    Matcher line = LINE.matcher(event.getMessage().getFormattedMessage());
    Recording recording = line.matches() ? RECORDINGS.get(Integer.valueOf(line.group(1))) : null;
    if (recording == null) {
      return;
    }
    if (line.group(2).startsWith("Finished loading")) {
      Optional.ofNullable(AFTER_LOAD.remove(Integer.valueOf(line.group(1))))
          .ifPresent(Runnable::run);
    }
    note(recording, event.getTimeMillis(), line.group(2), UNSYNCED);
    for (Rule rule : RULES) {
      if (note(recording, event.getTimeMillis(), line.group(2), rule)) {
        return;
      }
    }
  }

  private static boolean note(Recording recording, long time, String line, Rule rule) {
    Matcher match = rule.pattern().matcher(line);
    if (!match.matches()) {
      return false;
    }
    String group = match.group("group");
    if (rule.pattern().pattern().contains("<who>")) {
      for (String id : match.group("who").split(", ")) {
        recording.add(time, group, () -> rule.fact() + " " + recording.consumer(id));
      }
    } else {
      String fact = match.replaceFirst(rule.fact());
      recording.add(time, group, () -> fact);
    }
    return true;
  }
}
