package live;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.common.protocol.ByteBufferAccessor;
import org.apache.kafka.common.requests.AbstractRequest;
import org.apache.kafka.common.requests.AbstractResponse;
import org.apache.kafka.common.requests.RequestHeader;

/**
 * The network between the consumers and their broker. It passes every byte on unchanged, shows the
 * group's messages to a {@link Wire}, and can cut off one client or the broker.
 */
final class Tap implements AutoCloseable {
  private final ServerSocket entrance = Broker.listen();
  private final Set<Link> links = ConcurrentHashMap.newKeySet();
  private final Map<String, Long> cutUntil = new ConcurrentHashMap<>();
  private boolean isShut;

  Tap() throws IOException {}

  int port() {
    return entrance.getLocalPort();
  }

  String address() {
    return Broker.HOST + ":" + port();
  }

  void open(int brokerPort, Wire wire) {
    Threads.spawn(
        () -> {
          while (true) {
            connect(entrance.accept(), brokerPort, wire);
          }
        });
  }

  private synchronized void connect(Socket consumer, int brokerPort, Wire wire) throws IOException {
    if (isShut) {
      consumer.close();
      return;
    }
    Link link = new Link(consumer, new Socket(Broker.HOST, brokerPort), wire);
    links.add(link);
    Threads.spawn(link::carryRequests);
    Threads.spawn(link::carryResponses);
  }

  /** Ends every connection, and each new one, as when the broker's process has died. */
  synchronized void shut() throws IOException {
    isShut = true;
    for (Link link : links) {
      link.close();
    }
  }

  synchronized void reopen() {
    isShut = false;
  }

  /** Nothing passes to or from the client before the given time, as when packets are lost. */
  void cut(String client, long until) {
    cutUntil.merge(client, until, Math::max);
  }

  @Override
  public void close() throws IOException {
    entrance.close();
    shut();
  }

  private record Question(RequestHeader header, AbstractRequest request) {}

  private final class Link implements AutoCloseable {
    private final Socket consumer;
    private final Socket broker;
    private final Wire wire;
    private final Map<Integer, Question> unanswered = new ConcurrentHashMap<>();
    private volatile String client;

    Link(Socket consumer, Socket broker, Wire wire) throws IOException {
      this.consumer = consumer;
      this.broker = broker;
      this.wire = wire;
      consumer.setTcpNoDelay(true);
      broker.setTcpNoDelay(true);
    }

    void carryRequests() throws IOException {
      try (Link self = this) {
        while (true) {
          byte[] frame = readFrame(consumer);
          ByteBuffer body = body(frame);
          RequestHeader header = RequestHeader.parse(body);
          client = header.clientId();
          awaitNetwork();
          if (Wire.APIS.contains(header.apiKey())) {
            var fields = new ByteBufferAccessor(body);
            var parsed = AbstractRequest.parseRequest(header.apiKey(), header.apiVersion(), fields);
            unanswered.put(header.correlationId(), new Question(header, parsed.request));
            wire.asked(client, parsed.request);
          }
          broker.getOutputStream().write(frame);
        }
      }
    }

    void carryResponses() throws IOException {
      try (Link self = this) {
        while (true) {
          byte[] frame = readFrame(broker);
          awaitNetwork();
          Question question = unanswered.remove(body(frame).getInt());
          if (question != null) {
            var response = AbstractResponse.parseResponse(body(frame), question.header());
            wire.answered(client, question.request(), response);
          }
          consumer.getOutputStream().write(frame);
        }
      }
    }

    private void awaitNetwork() {
      Threads.sleepUntil(cutUntil.getOrDefault(client, 0L));
    }

    @Override
    public void close() throws IOException {
      links.remove(this);
      consumer.close();
      broker.close();
    }
  }

  private static byte[] readFrame(Socket socket) throws IOException {
    DataInputStream in = new DataInputStream(socket.getInputStream());
    int size = in.readInt();
    byte[] frame = ByteBuffer.allocate(Integer.BYTES + size).putInt(size).array();
    in.readFully(frame, Integer.BYTES, size);
    return frame;
  }

  private static ByteBuffer body(byte[] frame) {
    return ByteBuffer.wrap(frame).position(Integer.BYTES).slice();
  }
}
