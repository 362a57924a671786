package dev.tinsel.runner.support.channel;

import dev.tinsel.runner.support.base.Daemons;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * Reaches a worker through a loopback port, on a system without {@link Pipes}, such as Windows. Any program can call a
 * port, so each side must show the other a secret. The worker gets the port and both secrets on its standard input,
 * which no other user sees.
 */
final class LoopbackPort implements Transport {
    private static final int SECRET_BYTES = 16;

    /** The worker's side. */
    static Channel join(InputStream invitation) throws IOException {
        Socket socket = new Socket(loopback(), new DataInputStream(invitation).readInt());
        socket.getOutputStream().write(invitation.readNBytes(SECRET_BYTES));
        expect(socket, invitation.readNBytes(SECRET_BYTES));
        return channelOf(socket);
    }

    @Override
    public String name() {
        return "port";
    }

    @Override
    public ProcessBuilder builder(List<String> command) {
        return new ProcessBuilder(command).redirectErrorStream(true);
    }

    @Override
    public InputStream prints(Process worker) {
        return worker.getInputStream();
    }

    @Override
    public Channel connect(Process worker) throws IOException {
        byte[] workersSecret = newSecret();
        byte[] runnersSecret = newSecret();
        try (ServerSocket server = new ServerSocket(0, 0, loopback())) {
            try (DataOutputStream invitation = new DataOutputStream(worker.getOutputStream())) {
                invitation.writeInt(server.getLocalPort());
                invitation.write(workersSecret);
                invitation.write(runnersSecret);
            }
            CompletableFuture<Socket> admitted = new CompletableFuture<>();
            CompletableFuture<Socket> none = worker.onExit().thenApply(ended -> {
                throw new IllegalStateException("The worker ended before it called");
            });
            Daemons.start("accept", () -> acceptCallers(server, workersSecret, admitted));
            Socket socket = admitted.applyToEither(none, caller -> caller).join();
            socket.getOutputStream().write(runnersSecret);
            return channelOf(socket);
        } catch (CompletionException e) {
            throw new IOException(e.getCause());
        }
    }

    /** Each caller is checked on a thread of its own, so that a stranger who says nothing holds nobody up. */
    private static void acceptCallers(ServerSocket server, byte[] secret, CompletableFuture<Socket> admitted) {
        try {
            while (true) {
                Socket caller = server.accept();
                Daemons.start("admit", () -> admit(caller, secret, admitted));
            }
        } catch (IOException closed) {
            admitted.completeExceptionally(closed);
        }
    }

    private static void admit(Socket caller, byte[] secret, CompletableFuture<Socket> admitted) {
        try {
            expect(caller, secret);
            admitted.complete(caller);
        } catch (IOException stranger) {
            // The worker may still come.
        }
    }

    /** Hangs up unless the next bytes are the secret. */
    private static void expect(Socket socket, byte[] secret) throws IOException {
        boolean shown = false;
        try {
            shown = MessageDigest.isEqual(secret, socket.getInputStream().readNBytes(SECRET_BYTES));
        } finally {
            if (!shown) {
                socket.close();
            }
        }
        if (!shown) {
            throw new IOException("The other side does not know the secret");
        }
    }

    private static Channel channelOf(Socket socket) throws IOException {
        socket.setTcpNoDelay(true);
        return new Channel(socket.getInputStream(), socket.getOutputStream());
    }

    private static byte[] newSecret() {
        byte[] secret = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(secret);
        return secret;
    }

    /** Two JVMs may differ in which kind of address they prefer, so this names one. */
    private static InetAddress loopback() throws IOException {
        return InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    }
}
