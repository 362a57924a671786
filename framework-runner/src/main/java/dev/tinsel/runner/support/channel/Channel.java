package dev.tinsel.runner.support.channel;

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
public final class Channel implements Closeable {
    private final Codec codec = new Codec();
    private final DataInputStream in;
    private final DataOutputStream out;

    public Channel(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in));
        this.out = new DataOutputStream(new BufferedOutputStream(out));
    }

    public synchronized void send(Object message) throws IOException {
        codec.write(out, message);
        out.flush();
    }

    public Object receive() throws IOException {
        return Objects.requireNonNull(codec.read(in));
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
