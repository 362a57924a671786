package dev.tinsel.runner.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads small files that people write themselves, as their editor or shell has saved them. */
public final class TextFiles {
    /**
     * One line of a file, counted from 1.
     *
     * @param guessed whether its bytes were not UTF-8, and so were read as Windows-1252. That will do for a comment.
     */
    public record Line(int number, String text, boolean guessed) {
        /** Returns the text with ordinary spaces, none around it, and without the invisible marks that a paste brings. */
        public String tidy() {
            return TextFiles.tidy(text);
        }
    }

    /** What to tell the user of a guessed line that is no comment. */
    public static final String NOT_UTF_8 = "has a letter that is not UTF-8; save the file as UTF-8";

    private TextFiles() {}

    /** Throws {@link CharacterCodingException} unless the file is UTF-8, or UTF-16 with a byte-order mark. */
    public static String read(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        return decode(bytes, isUtf16(bytes) ? StandardCharsets.UTF_16 : UTF_8);
    }

    /** Throws {@link CharacterCodingException} only for a file that is no text at all. */
    public static List<Line> lines(Path file) throws IOException {
        byte[] saved = Files.readAllBytes(file);
        byte[] bytes = isUtf16(saved) ? decode(saved, StandardCharsets.UTF_16).getBytes(UTF_8) : saved;
        // Latin-1 maps bytes to characters and back, so that each line can be decoded by itself.
        String raw = new String(bytes, StandardCharsets.ISO_8859_1);
        if (raw.indexOf('\0') >= 0) {
            throw new CharacterCodingException();
        }
        List<Line> lines = new ArrayList<>();
        BufferedReader reader = new BufferedReader(new StringReader(raw.replace("\r\r\n", "\n")));
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            lines.add(line(lines.size() + 1, line.getBytes(StandardCharsets.ISO_8859_1)));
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

    private static Line line(int number, byte[] bytes) {
        try {
            return new Line(number, decode(bytes, UTF_8), false);
        } catch (CharacterCodingException legacy) {
            return new Line(number, new String(bytes, Charset.forName("windows-1252")), true);
        }
    }

    private static boolean isUtf16(byte[] bytes) {
        return bytes.length >= 2 && (bytes[0] ^ bytes[1]) == 1 && (bytes[0] | 1) == -1;
    }

    private static String decode(byte[] bytes, Charset charset) throws CharacterCodingException {
        String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
