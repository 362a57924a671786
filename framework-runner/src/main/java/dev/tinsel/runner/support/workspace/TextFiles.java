package dev.tinsel.runner.support.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the files that people write themselves: UTF-8, or UTF-16 with a byte-order mark. */
public final class TextFiles {
    /**
     * A file's text.
     *
     * @param strays the positions in the text of bytes that were not UTF-8. Each stands there as its letter in
     *     Windows-1252, which will do for a comment.
     */
    public record Text(String text, BitSet strays) {}

    /**
     * One line of a file, counted from 1.
     *
     * @param hasStrays whether some of its bytes were not UTF-8
     */
    public record Line(int number, String text, boolean hasStrays) {
        /** Returns the text with ordinary spaces, none around it, and without the invisible marks that a paste brings. */
        public String tidy() {
            return TextFiles.tidy(text);
        }
    }

    /** What to tell the user of a stray byte outside a comment. */
    public static final String NOT_UTF_8 = "has a letter that is not UTF-8; save the file as UTF-8";

    private TextFiles() {}

    public static Text decode(Path file) throws IOException {
        return decode(Files.readAllBytes(file));
    }

    /** Turns a file's bytes into text. All else here builds on this. */
    public static Text decode(byte[] saved) {
        CharsetDecoder decoder = charsetOf(saved).newDecoder();
        ByteBuffer bytes = ByteBuffer.wrap(saved);
        CharBuffer text = CharBuffer.allocate(saved.length);
        BitSet strays = new BitSet();
        while (decoder.decode(bytes, text, true).isError()) {
            strays.set(text.position());
            text.put(new String(new byte[] {bytes.get()}, Charset.forName("windows-1252")));
        }
        String all = text.flip().toString();
        return all.startsWith("\uFEFF")
                ? new Text(all.substring(1), strays.get(1, all.length()))
                : new Text(all, strays);
    }

    /**
     * Returns the whole text.
     *
     * @throws CharacterCodingException if there is a stray byte anywhere
     */
    public static String read(Path file) throws IOException {
        Text decoded = decode(file);
        if (!decoded.strays().isEmpty()) {
            throw new CharacterCodingException();
        }
        return decoded.text();
    }

    /** See {@link #lines(byte[])}. */
    public static List<Line> lines(Path file) throws IOException {
        return lines(Files.readAllBytes(file));
    }

    /**
     * Returns the lines, whatever their line ends.
     *
     * @throws CharacterCodingException only for a file that is no text at all
     */
    public static List<Line> lines(byte[] saved) throws CharacterCodingException {
        Text decoded = decode(saved);
        String text = decoded.text();
        if (text.indexOf('\0') >= 0) {
            throw new CharacterCodingException();
        }
        List<Line> lines = new ArrayList<>();
        Matcher line = Pattern.compile("([^\r\n]*)(?:\r{0,2}\n|\r|$)").matcher(text);
        while (line.find() && line.start() < text.length()) {
            lines.add(new Line(
                    lines.size() + 1,
                    line.group(1),
                    !decoded.strays().get(line.start(), line.end()).isEmpty()));
        }
        return lines;
    }

    /** Returns a text as {@link Line#tidy} does. */
    public static String tidy(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.getType(c) != Character.FORMAT) {
                plain.append(Character.isSpaceChar(c) ? ' ' : c);
            }
        }
        return plain.toString().strip();
    }

    /** Returns the line end for lines that are added to a text: CRLF if it has one, and else LF. */
    public static String lineEndOf(String text) {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }

    /** Goes by the byte-order mark, which is FE FF or FF FE for UTF-16. */
    static Charset charsetOf(byte[] saved) {
        int mark = saved.length < 2 ? 0 : ByteBuffer.wrap(saved).getChar();
        return mark == 0xFEFF ? StandardCharsets.UTF_16BE : mark == 0xFFFE ? StandardCharsets.UTF_16LE : UTF_8;
    }
}
