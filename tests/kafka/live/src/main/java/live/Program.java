package live;

/** An application around one consumer. Orders reach it from another thread than the one it runs. */
interface Program {
  /** Returns once the consumer is closed. */
  void run();

  void stop();

  void stall(long until);

  /** The take is over, so nothing need take its time any more. */
  void finish();
}
