package dev.tinsel.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;

/** Recognises what commonly lands in an input file in place of an input. */
final class WrongFiles {
    private static final int HEAD = 1024;
    private static final String SIGNED_OUT = "This is the site's reply to a download that was not logged in."
            + " Renew your session token and download the input again.";
    private static final String EARLY =
            "This is the site's reply to a download before the puzzle unlocked." + " Download the input again now.";
    private static final String ERROR_PAGE = "This is an error page from a failed download, not a puzzle input."
            + " Check the address and your session token, and download it again.";
    private static final String HTML =
            "This is an HTML page, not a puzzle input." + " Log in, open the input itself and save it as plain text.";

    /** How a wrong file begins, in lower case, and what to tell the user. */
    private record Signature(String start, String message) {}

    private static final List<Signature> SIGNATURES = List.of(
            new Signature("puzzle inputs differ by user", SIGNED_OUT),
            new Signature("please log in", SIGNED_OUT),
            new Signature("please don't repeatedly request", EARLY),
            new Signature("400 bad request", ERROR_PAGE),
            new Signature("403 forbidden", ERROR_PAGE),
            new Signature("404 not found", ERROR_PAGE),
            new Signature("404: not found", ERROR_PAGE),
            new Signature("429 too many requests", ERROR_PAGE),
            new Signature("500 internal server error", ERROR_PAGE),
            new Signature("internal server error", ERROR_PAGE),
            new Signature("502 bad gateway", ERROR_PAGE),
            new Signature("503 service", ERROR_PAGE),
            new Signature("504 gateway", ERROR_PAGE),
            new Signature("<!doctype html", HTML),
            new Signature("<html", HTML),
            new Signature("<head>", HTML),
            new Signature("<body", HTML),
            new Signature("<pre", HTML),
            new Signature("{\\rtf", "This is a rich-text document. Save the input as plain text."),
            new Signature("version https://git-lfs", "This is a Git LFS pointer, not the input. Run: git lfs pull"));

    private WrongFiles() {}

    /** Looks at a file that is not plain ASCII, before it is decoded. */
    static void refuseBytes(byte[] saved) {
        String head = new String(saved, 0, Math.min(saved.length, HEAD), ISO_8859_1);
        if (head.startsWith("\0GITCRYPT")) {
            throw new BadInputException("This file is encrypted with git-crypt. Run: git-crypt unlock");
        }
        if (Decoder.hasUtf16Mark(saved)) {
            return;
        }
        if (head.matches("(?s)\0?([\t\n\r -~]\0){2}[\0\t\n\r -~]*")) {
            throw new BadInputException(
                    "The encoding looks like UTF-16 without a byte-order mark. Save the file as UTF-8.");
        }
        if (head.chars().anyMatch(c -> c < '\t')) {
            throw binary();
        }
    }

    static BadInputException binary() {
        return new BadInputException("This is binary data, not text. Check the file's name, or download it again.");
    }

    /**
     * Refuses a text that is empty, or begins as a well-known wrong file does.
     *
     * @param line the first line that is not blank
     * @param endLine the line after the last
     */
    static void refuseText(Document document, int line, int endLine) {
        if (line >= endLine) {
            throw new BadInputException("The input is empty. Paste or download your puzzle input into it.");
        }
        String first = document.text(line).stripLeading();
        for (Signature signature : SIGNATURES) {
            if (first.regionMatches(
                    true, 0, signature.start(), 0, signature.start().length())) {
                throw new BadInputException(signature.message());
            }
        }
    }
}
