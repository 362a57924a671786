package dev.tinsel.runner.host.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandshakeTest {
    @TempDir
    Path folder;

    @Test
    void onAPortOnlyTheInvitedWorkerIsLetIn() throws Exception {
        Path tooLong = Files.createDirectory(folder.resolve("x".repeat(150)));
        ByteArrayOutputStream invitation = new ByteArrayOutputStream();
        try (Handshake meeting = Handshake.open(tooLong, invitation)) {
            int port = ByteBuffer.wrap(invitation.toByteArray()).getInt();
            FutureTask<SocketChannel> admitted = new FutureTask<>(meeting::accept);
            new Thread(admitted).start();
            try (Socket silent = new Socket("127.0.0.1", port);
                    Socket guessing = new Socket("127.0.0.1", port)) {
                guessing.getOutputStream().write(new byte[16]);
                assertThat(guessing.getInputStream().read()).isEqualTo(-1);
                assertThat(admitted).isNotDone();

                try (SocketChannel worker =
                                Handshake.join(tooLong, new ByteArrayInputStream(invitation.toByteArray()));
                        SocketChannel runner = admitted.get(1, TimeUnit.MINUTES)) {
                    new Channel(worker).send("hello");
                    assertThat(new Channel(runner).receive()).isEqualTo("hello");
                    assertThat(silent.getInputStream().available()).isZero();
                }
            }
        }
    }
}
