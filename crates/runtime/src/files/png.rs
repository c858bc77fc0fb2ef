//! Opaque pictures as PNG files. The `png` crate's writer brings two compressors, and would take 12 kB more of the web page.

use glam::UVec2;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Eight bits each of red, green and blue; the only compression and the only set of filters; not interlaced.
const FORMAT: [u8; 5] = [8, 2, 0, 0, 0];
/// Each pixel less the one to its left. On the game's pictures it comes within 6% of choosing a filter for each row.
const SUB_FILTER: u8 = 1;
const DEFLATE_LEVEL: u8 = 6;

/// `pixels` are RGBA, row by row from the top.
pub(crate) fn png(size: UVec2, pixels: &[u8]) -> Vec<u8> {
    assert_eq!(pixels.len(), size.element_product() as usize * 4, "the pixels fit the size");
    let mut rows = Vec::with_capacity(pixels.len());
    for row in pixels.chunks(size.x as usize * 4) {
        rows.push(SUB_FILTER);
        let mut left = [0; 4].as_slice();
        for pixel in row.chunks(4) {
            rows.extend([0, 1, 2].map(|channel| pixel[channel].wrapping_sub(left[channel])));
            left = pixel;
        }
    }
    let mut file = SIGNATURE.to_vec();
    add_chunk(&mut file, b"IHDR", &[&size.x.to_be_bytes()[..], &size.y.to_be_bytes(), &FORMAT].concat());
    add_chunk(&mut file, b"IDAT", &miniz_oxide::deflate::compress_to_vec_zlib(&rows, DEFLATE_LEVEL));
    add_chunk(&mut file, b"IEND", &[]);
    file
}

fn add_chunk(file: &mut Vec<u8>, kind: &[u8; 4], contents: &[u8]) {
    file.extend((contents.len() as u32).to_be_bytes());
    let start = file.len();
    file.extend_from_slice(kind);
    file.extend_from_slice(contents);
    file.extend(crc32fast::hash(&file[start..]).to_be_bytes());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_reader_finds_the_same_pixels() {
        for size in [UVec2::ONE, UVec2::new(1, 5), UVec2::new(301, 7)] {
            let pixels: Vec<u8> =
                (0..size.element_product() * 4).map(|index| (index * index / 7 + 200) as u8).collect();
            let mut reader = ::png::Decoder::new(std::io::Cursor::new(png(size, &pixels))).read_info().unwrap();
            let mut read = vec![0; reader.output_buffer_size().unwrap()];
            let frame = reader.next_frame(&mut read).unwrap();
            reader.finish().unwrap();
            assert_eq!([frame.width, frame.height], size.to_array());
            assert!(read.iter().eq(pixels.chunks(4).flat_map(|pixel| &pixel[..3])));
        }
    }
}
