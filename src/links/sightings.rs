//! Tells a code that has just come before the camera from one that is still held there.

/// A shaking hand loses a code for a few frames. This many take at least two seconds.
const FRAMES_UNTIL_GONE: u32 = 25;

/// The codes in view, each with the number of frames since it was last read.
#[derive(Default)]
pub struct Sightings(Vec<(String, u32)>);

impl Sightings {
    /// Takes the texts that were read in one frame, and gives those that were not in view before.
    pub fn new_among(&mut self, texts: Vec<String>) -> Vec<String> {
        self.0.retain_mut(|(_, unseen)| {
            *unseen += 1;
            *unseen <= FRAMES_UNTIL_GONE
        });
        let mut new = Vec::new();
        for text in texts {
            match self.0.iter_mut().find(|(known, _)| *known == text) {
                Some((_, unseen)) => *unseen = 0,
                None => {
                    self.0.push((text.clone(), 0));
                    new.push(text);
                }
            }
        }
        new
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A frame is its codes, one letter each, and a space ends it.
    fn reported(frames: &str) -> String {
        let mut sightings = Sightings::default();
        let texts = frames.split(' ').map(|it| it.chars().map(String::from));
        texts
            .flat_map(|texts| sightings.new_among(texts.collect()))
            .collect()
    }

    #[test]
    fn a_code_is_reported_once_each_time_that_it_is_shown() {
        assert_eq!(reported(&"a ".repeat(100)), "a");
        assert_eq!(reported("aa b a  ab c b"), "abc");
        assert_eq!(reported(&format!("a{}a", " ".repeat(25))), "a");
        assert_eq!(reported(&format!("a{}a", " ".repeat(26))), "aa");
    }
}
