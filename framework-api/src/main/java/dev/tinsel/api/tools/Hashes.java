package dev.tinsel.api.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The hash that puzzles ask for. */
public final class Hashes {
    /** Kept for each thread, since puzzles hash millions of short texts, and a digest cannot be shared. */
    private static final ThreadLocal<MessageDigest> MD5 = ThreadLocal.withInitial(Hashes::newMd5);

    private Hashes() {}

    /**
     * Returns the MD5 hash of a text's UTF-8 bytes, as 32 hexadecimal digits in lower case. A parallel stream may call it.
     *
     * <pre>{@code
     * String hash = Hashes.md5("abc"); // 900150983cd24fb0d6963f7d28e17f72
     * }</pre>
     */
    public static String md5(String text) {
        return HexFormat.of().formatHex(MD5.get().digest(text.getBytes(UTF_8)));
    }

    private static MessageDigest newMd5() {
        try {
            return MessageDigest.getInstance("MD5");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("This JDK's security settings leave out MD5. Use another JDK.", e);
        }
    }
}
