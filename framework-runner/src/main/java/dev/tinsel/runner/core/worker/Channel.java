package dev.tinsel.runner.core.worker;

import dev.tinsel.runner.core.host.Codec;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;

/** Messages between the runner and its worker. One thread may send while another waits to receive. */
final class Channel implements Closeable {
    private final Codec codec = new Codec();
    private final DataInputStream in;
    private final DataOutputStream out;

    Channel(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in));
        this.out = new DataOutputStream(new BufferedOutputStream(out));
    }

    synchronized void send(Object message) throws IOException {
        codec.write(out, message);
        out.flush();
    }

    Object receive() throws IOException {
        return Objects.requireNonNull(codec.read(in));
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
