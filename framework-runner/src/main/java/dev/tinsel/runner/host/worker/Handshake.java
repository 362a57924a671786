package dev.tinsel.runner.host.worker;

import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.concurrent.CompletableFuture;

/**
 * Connects the runner and its worker: through a Unix domain socket in their private folder. If the system has none, or the
 * path is too long for one, it is a loopback port, where each side must show the other a secret. The invitation, which
 * holds them, travels through the worker's standard input, and so no other user sees it.
 */
final class Handshake implements Closeable {
    private static final int SECRET_BYTES = 16;
    private static final byte[] NONE = {};

    private final ServerSocketChannel server;
    private final byte[] workersSecret;
    private final byte[] runnersSecret;

    private Handshake(ServerSocketChannel server, byte[] workersSecret, byte[] runnersSecret) {
        this.server = server;
        this.workersSecret = workersSecret;
        this.runnersSecret = runnersSecret;
    }

    /** Opens one, and writes all that {@link #join} needs: a port, or 0, and the secrets. */
    static Handshake open(Path folder, OutputStream invitation) throws IOException {
        Handshake handshake = in(folder);
        int port = handshake.server.getLocalAddress() instanceof InetSocketAddress address ? address.getPort() : 0;
        try (DataOutputStream out = new DataOutputStream(invitation)) {
            out.writeInt(port);
            out.write(handshake.workersSecret);
            out.write(handshake.runnersSecret);
        } catch (IOException workerIsGone) {
            // What it printed says why.
            handshake.close();
        }
        return handshake;
    }

    private static Handshake in(Path folder) throws IOException {
        try {
            return new Handshake(
                    bound(ServerSocketChannel.open(StandardProtocolFamily.UNIX), addressIn(folder)), NONE, NONE);
        } catch (IOException | UnsupportedOperationException noSocketFile) {
            SecureRandom random = new SecureRandom();
            return new Handshake(bound(ServerSocketChannel.open(), loopback(0)), secret(random), secret(random));
        }
    }

    /** The worker's side. */
    static SocketChannel join(Path folder, InputStream invitation) throws IOException {
        // The JDK takes long to open its first socket, so that is done before waiting for the runner.
        SocketChannel socket = SocketChannel.open();
        int port = new DataInputStream(invitation).readInt();
        if (port == 0) {
            socket.close();
            return SocketChannel.open(addressIn(folder));
        }
        socket.setOption(StandardSocketOptions.TCP_NODELAY, true).connect(loopback(port));
        socket.write(ByteBuffer.wrap(invitation.readNBytes(SECRET_BYTES)));
        expect(socket, invitation.readNBytes(SECRET_BYTES));
        return socket;
    }

    /** Waits for the worker, until {@link #close}. A stranger who says nothing holds nobody up. */
    SocketChannel accept() throws IOException {
        if (workersSecret.length == 0) {
            return server.accept();
        }
        CompletableFuture<SocketChannel> worker = new CompletableFuture<>();
        try {
            while (true) {
                SocketChannel caller = server.accept();
                Thread check = new Thread(() -> admit(caller, worker), "admit");
                check.setDaemon(true);
                check.start();
            }
        } catch (IOException closed) {
            if (!worker.isDone()) {
                throw closed;
            }
            return worker.join();
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
    }

    private void admit(SocketChannel caller, CompletableFuture<SocketChannel> worker) {
        try {
            expect(caller, workersSecret);
            caller.setOption(StandardSocketOptions.TCP_NODELAY, true).write(ByteBuffer.wrap(runnersSecret));
            worker.complete(caller);
            close();
        } catch (IOException stranger) {
            // The worker may still come.
        }
    }

    /** Hangs up unless the next bytes are the secret. */
    private static void expect(SocketChannel socket, byte[] secret) throws IOException {
        boolean shown = false;
        try {
            shown = MessageDigest.isEqual(
                    secret, socket.socket().getInputStream().readNBytes(SECRET_BYTES));
        } finally {
            if (!shown) {
                socket.close();
            }
        }
        if (!shown) {
            throw new IOException("The other side does not know the secret");
        }
    }

    private static ServerSocketChannel bound(ServerSocketChannel server, SocketAddress address) throws IOException {
        try {
            return server.bind(address);
        } catch (IOException e) {
            server.close();
            throw e;
        }
    }

    private static byte[] secret(SecureRandom random) {
        byte[] secret = new byte[SECRET_BYTES];
        random.nextBytes(secret);
        return secret;
    }

    private static SocketAddress addressIn(Path folder) {
        return UnixDomainSocketAddress.of(folder.resolve("socket"));
    }

    /** Two JVMs may differ in which kind of address they prefer, so this names one. */
    private static SocketAddress loopback(int port) throws IOException {
        return new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port);
    }
}
