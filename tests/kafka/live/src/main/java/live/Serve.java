package live;

import java.io.IOException;
import java.io.OutputStream;
import java.net.ServerSocket;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a broker for another program, with the settings given as KEY=VALUE. It prints its address,
 * and ends when its standard input does, so that it cannot outlive that program.
 */
final class Serve {
  private Serve() {}

  public static void main(String[] arguments) throws IOException {
    Map<String, String> settings = new HashMap<>();
    for (String argument : arguments) {
      String[] pair = argument.split("=", 2);
      settings.put(pair[0], pair[1]);
    }
    try (ServerSocket noProxy = Broker.listen();
        Broker broker = new Broker(settings, noProxy.getLocalPort())) {
      System.out.println(broker.address);
      System.in.transferTo(OutputStream.nullOutputStream());
    }
    Runtime.getRuntime().halt(0);
  }
}
