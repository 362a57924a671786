package dev.tinsel.runner.host.worker;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.Objects;

/** Messages over a socket, which nothing that a plugin prints can reach. One thread may send while one waits. */
final class Channel {
    private static final int CHUNK = 1 << 16;

    private final Codec codec = new Codec();
    private final DataInputStream in;
    private final DataOutputStream out;

    // The streams of Channels share one lock on JDK 17, so a waiting reader would block the writer.
    Channel(SocketChannel socket) {
        in = new DataInputStream(new BufferedInputStream(new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return socket.read(ByteBuffer.wrap(bytes, offset, Math.min(length, CHUNK)));
            }
        }));
        out = new DataOutputStream(new BufferedOutputStream(new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                for (int done = 0; done < length; ) {
                    done += socket.write(ByteBuffer.wrap(bytes, offset + done, Math.min(length - done, CHUNK)));
                }
            }
        }));
    }

    synchronized void send(Object message) throws IOException {
        codec.write(out, message);
        out.flush();
    }

    Object receive() throws IOException {
        return Objects.requireNonNull(codec.read(in));
    }
}
