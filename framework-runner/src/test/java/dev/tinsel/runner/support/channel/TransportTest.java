package dev.tinsel.runner.support.channel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TransportTest {
    static Stream<Transport> transports() {
        return Stream.of(Transport.forThisSystem(), new LoopbackPort());
    }

    @ParameterizedTest
    @MethodSource("transports")
    void nothingDoneToTheStandardStreamsReachesTheChannel(Transport transport) throws Exception {
        Process worker = start(transport, NoisyWorker.class);
        try (Channel channel = transport.connect(worker)) {
            channel.send("hello");

            assertThat(channel.receive()).isEqualTo("hello, and reading the standard input gave -1");
            assertThat(new String(transport.prints(worker).readAllBytes(), UTF_8))
                    .endsWith("out, err");
        }
    }

    @Test
    void onAPortOnlyTheInvitedWorkerIsLetIn() throws Exception {
        Transport transport = new LoopbackPort();
        try (Channel channel = transport.connect(start(transport, WorkerBehindStrangers.class))) {
            assertThat(channel.receive()).isEqualTo("the strangers were sent 0 and 0 bytes");
        }
    }

    @ParameterizedTest
    @MethodSource("transports")
    void aWorkerThatDoesNotStartIsNotWaitedFor(Transport transport) throws Exception {
        Process worker = start(transport, TransportTest.class);

        assertThatIOException().isThrownBy(() -> transport.connect(worker).receive());
    }

    private static Process start(Transport transport, Class<?> main) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return transport
                .builder(List.of(java, "-cp", System.getProperty("java.class.path"), main.getName(), transport.name()))
                .start();
    }

    static final class NoisyWorker {
        public static void main(String[] args) throws IOException {
            Channel channel = Transport.join(args[0]);
            try (FileOutputStream out = new FileOutputStream(FileDescriptor.out)) {
                out.write("out, ".getBytes(UTF_8));
            }
            System.err.print("err");
            int typed = new FileInputStream(FileDescriptor.in).read();
            channel.send(channel.receive() + ", and reading the standard input gave " + typed);
        }
    }

    static final class WorkerBehindStrangers {
        public static void main(String[] args) throws IOException {
            byte[] invitation = System.in.readAllBytes();
            int port = ByteBuffer.wrap(invitation).getInt();
            try (Socket silent = new Socket("127.0.0.1", port);
                    Socket guessing = new Socket("127.0.0.1", port)) {
                guessing.getOutputStream().write(new byte[16]);
                int toGuessing = guessing.getInputStream().readAllBytes().length;

                Channel channel = LoopbackPort.join(new ByteArrayInputStream(invitation));
                int toSilent = silent.getInputStream().available();
                channel.send("the strangers were sent " + toGuessing + " and " + toSilent + " bytes");
            }
        }
    }
}
