package dev.tinsel.runner.support.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One standard stream. It takes UTF-8, writes it in the stream's own character set, and remembers a failure. */
final class EncodingStream extends OutputStream {
    /** Signs that Tinsel prints, each followed by what stands in for it. */
    private static final String STAND_INS = "µu×x±~█#⭐*☆+★*…~";

    private final OutputStream stream;
    private final Charset charset;
    private volatile @Nullable IOException failure;

    EncodingStream(OutputStream stream, Charset charset) {
        this.stream = stream;
        this.charset = charset;
    }

    Optional<IOException> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    /** A {@link java.io.PrintStream} never splits a character between two writes. */
    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            if (charset.equals(UTF_8)) {
                stream.write(bytes, offset, length);
            } else {
                stream.write(fitted(new String(bytes, offset, length, UTF_8)).getBytes(charset));
            }
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    /** Any other character that the set lacks is escaped as in {@link Printable}. */
    private String fitted(String text) {
        CharsetEncoder encoder = charset.newEncoder();
        StringBuilder fitted = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (encoder.canEncode(c)) {
                fitted.append(c);
            } else if (STAND_INS.indexOf(c) >= 0) {
                fitted.append(STAND_INS.charAt(STAND_INS.indexOf(c) + 1));
            } else {
                fitted.append("\\u").append(HexFormat.of().toHexDigits(c));
            }
        }
        return fitted.toString();
    }
}
