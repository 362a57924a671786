package dev.tinsel.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Turns the encodings that editors and shells save into UTF-8 with ordinary spaces and line ends. */
final class Decoder {
    private Decoder() {}

    static byte[] toPlainUtf8(byte[] saved) {
        WrongFiles.refuseBytes(saved);
        String text = decode(saved, hasUtf16Mark(saved) ? StandardCharsets.UTF_16 : UTF_8);
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '\0' -> throw WrongFiles.binary();
                case '\uFEFF' -> {}
                case '\u00A0', '\u2007', '\u202F' -> plain.append(' ');
                case '\u0085', '\u2028', '\u2029' -> plain.append('\n');
                default -> plain.append(c);
            }
        }
        return plain.toString().getBytes(UTF_8);
    }

    static boolean hasUtf16Mark(byte[] saved) {
        int mark = saved.length < 2 ? 0 : (saved[0] & 0xFF) << 8 | (saved[1] & 0xFF);
        return mark == 0xFEFF || mark == 0xFFFE;
    }

    private static String decode(byte[] saved, Charset charset) {
        CharBuffer text = CharBuffer.allocate(saved.length);
        CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(saved), text, true);
        String decoded = text.flip().toString();
        if (result.isError()) {
            // The stand-in for the bad byte keeps the last line from being empty.
            Document before = Document.of((decoded + "?").getBytes(UTF_8));
            int line = before.lineCount() - 1;
            String start = before.text(line);
            throw before.error(
                    line,
                    start.codePointCount(0, start.length()) - 1,
                    "The bytes here are not " + charset + " text: the file has another encoding or is damaged."
                            + " Save it as UTF-8, or download it again.");
        }
        return decoded;
    }
}
