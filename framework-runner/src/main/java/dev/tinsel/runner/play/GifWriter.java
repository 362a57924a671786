package dev.tinsel.runner.play;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a looping GIF in which each frame holds only the pixels that changed. */
final class GifWriter {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";
    /** The palette has 16 entries, and the last is the one that shows the frame before. */
    private static final int UNCHANGED = 15;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream out = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private byte[] shown = new byte[0];

    GifWriter() throws IOException {
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    /** Takes an image with at most 15 indexed colours. */
    void add(BufferedImage image, int centiseconds) throws IOException {
        byte[] pixels = pixelsOf(image);
        int width = image.getWidth();
        boolean first = shown.length == 0;
        int left = first ? 0 : width - 1;
        int right = first ? width - 1 : 0;
        int bottom = first ? image.getHeight() - 1 : 0;
        for (int at = first ? -1 : nextChange(pixels, 0); at >= 0; at = nextChange(pixels, at + 1)) {
            left = Math.min(left, at % width);
            right = Math.max(right, at % width);
            bottom = at / width;
        }
        left = Math.min(left, right);
        BufferedImage patch =
                new BufferedImage(right - left + 1, bottom + 1, BufferedImage.TYPE_BYTE_INDEXED, paletteOf(image));
        byte[] changed = pixelsOf(patch);
        for (int y = 0; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                int at = y * width + x;
                changed[y * patch.getWidth() + x - left] = first || shown[at] != pixels[at] ? pixels[at] : UNCHANGED;
            }
        }
        writer.writeToSequence(new IIOImage(patch, null, metadata(patch, left, centiseconds, first)), null);
        shown = pixels.clone();
    }

    byte[] finish() throws IOException {
        writer.endWriteSequence();
        writer.dispose();
        out.close();
        return bytes.toByteArray();
    }

    private int nextChange(byte[] pixels, int from) {
        int offset = Arrays.mismatch(pixels, from, pixels.length, shown, from, pixels.length);
        return offset < 0 ? -1 : from + offset;
    }

    private IIOMetadata metadata(BufferedImage patch, int left, int centiseconds, boolean first) throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        left,
                        "imageTopPosition",
                        0,
                        "imageWidth",
                        patch.getWidth(),
                        "imageHeight",
                        patch.getHeight(),
                        "interlaceFlag",
                        false)));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        false,
                        "transparentColorFlag",
                        true,
                        "delayTime",
                        centiseconds,
                        "transparentColorIndex",
                        UNCHANGED)));
        if (first) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(node("ApplicationExtensions", Map.of())).appendChild(loop);
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(patch), null);
        root.appendChild(colourTable((IndexColorModel) patch.getColorModel()));
        metadata.setFromTree(FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode colourTable(IndexColorModel palette) {
        IIOMetadataNode table =
                node("LocalColorTable", Map.of("sizeOfLocalColorTable", palette.getMapSize(), "sortFlag", false));
        for (int i = 0; i < palette.getMapSize(); i++) {
            table.appendChild(node(
                    "ColorTableEntry",
                    Map.of(
                            "index",
                            i,
                            "red",
                            palette.getRed(i),
                            "green",
                            palette.getGreen(i),
                            "blue",
                            palette.getBlue(i))));
        }
        return table;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }

    private static IndexColorModel paletteOf(BufferedImage image) {
        int[] colours = new int[UNCHANGED + 1];
        ((IndexColorModel) image.getColorModel()).getRGBs(colours);
        return new IndexColorModel(8, colours.length, colours, 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
    }

    private static byte[] pixelsOf(BufferedImage image) {
        return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }
}
