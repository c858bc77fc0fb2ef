//! Names for islands, people and animals. Saves hold people's and animals' names by number, so those lists are frozen.

use ivyholm_grid::{Dice, mix};

const GIVEN: [&str; 97] = [
    "Maren", "Tobin", "Isolde", "Anders", "Wren", "Oskar", "Liv", "Emrys", "Sunniva", "Joss", "Petra", "Idris", "Noor",
    "Caspar", "Elke", "Finn", "Yara", "Milo", "Signe", "Rufus", "Amara", "Teodor", "Bryn", "Ines", "Kit", "Solveig",
    "Hugo", "Mei", "Arlo", "Freya", "Nico", "Tove", "Bastian", "Leila", "Ivo", "Greta", "Kenji", "Orla", "Piet",
    "Runa", "Silas", "Thea", "Umar", "Vera", "Wim", "Xenia", "Yusuf", "Zelda", "Alba", "Benno", "Cleo", "Dag", "Esme",
    "Folke", "Gwen", "Hale", "Ida", "Jory", "Kaia", "Lasse", "Mabel", "Nils", "Odile", "Pavel", "Quinn", "Rosa",
    "Sten", "Tamsin", "Ulla", "Viggo", "Willa", "Yann", "Zora", "Aino", "Bodil", "Corin", "Dagny", "Eamon", "Faye",
    "Gideon", "Hedda", "Imre", "Juno", "Kofi", "Linnea", "Mateo", "Nell", "Otto", "Priya", "Remy", "Saskia", "Tariq",
    "Una", "Vidar", "Winnie", "Ylva", "Zeno",
];
const FAMILY: [&str; 23] = [
    "Ash", "Brook", "Cobb", "Dunn", "Eddy", "Firth", "Gale", "Heath", "Inlet", "Kelp", "Lea", "Marsh", "Ness", "Oakes",
    "Pike", "Reed", "Shaw", "Thorn", "Vale", "Wick", "Yarrow", "Strand", "Holt",
];
const PET: [&str; 53] = [
    "Bramble", "Pip", "Clover", "Biscuit", "Moss", "Tansy", "Pebble", "Sorrel", "Button", "Hazel", "Skipper", "Nettle",
    "Fig", "Barley", "Thimble", "Rook", "Puddle", "Juniper", "Crumpet", "Flint", "Marigold", "Nutmeg", "Drift",
    "Bobbin", "Teasel", "Pickle", "Minnow", "Acorn", "Smudge", "Cockle", "Fennel", "Dumpling", "Sprat", "Heather",
    "Tuppence", "Whelk", "Ember", "Parsnip", "Cinder", "Bosun", "Damson", "Muffin", "Quill", "Radish", "Samphire",
    "Truffle", "Velvet", "Winkle", "Burdock", "Conker", "Dapple", "Ginger", "Hobnail",
];
const PET_TITLE: [&str; 7] = ["Little", "Young", "Old", "Big", "Captain", "Sleepy", "Lucky"];

/// The name of a person or an animal. On one island no two people, and no two animals, have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name(pub u32);

impl Name {
    /// The name of an island's `serial`th person. Each pass through the list is a shuffle, since its length is prime.
    pub fn of_person(seed: u64, serial: u32) -> Self {
        Self::shuffled(mix(seed, 5), serial, GIVEN.len() as u32)
    }

    /// The name of its `serial`th animal.
    pub fn of_animal(seed: u64, serial: u32) -> Self {
        Self::shuffled(mix(seed, 6), serial, PET.len() as u32)
    }

    /// Undoes [`Name::of_person`].
    pub fn person_serial(self, seed: u64) -> u32 {
        self.serial(mix(seed, 5), GIVEN.len() as u32)
    }

    /// Undoes [`Name::of_animal`].
    pub fn animal_serial(self, seed: u64) -> u32 {
        self.serial(mix(seed, 6), PET.len() as u32)
    }

    fn serial(self, key: u64, length: u32) -> u32 {
        let place = (0..length).find(|&place| Self::shuffled(key, place, length).0 == self.0 % length);
        (self.0 / length * length).saturating_add(place.unwrap_or(0))
    }

    fn shuffled(key: u64, serial: u32, length: u32) -> Self {
        let (stride, start) = (1 + (key >> 32) as u32 % (length - 1), key as u32 % length);
        Self(serial / length * length + (serial % length * stride + start) % length)
    }

    /// As a person's. The first comers need no family name.
    pub fn person(self) -> String {
        let (pass, given) = (self.0 as usize / GIVEN.len(), self.0 as usize % GIVEN.len());
        let Some(pass) = pass.checked_sub(1) else { return GIVEN[given].to_owned() };
        numbered(format!("{} {}", GIVEN[given], FAMILY[(pass + given) % FAMILY.len()]), pass / FAMILY.len())
    }

    /// As an animal's.
    pub fn animal(self) -> String {
        let (pass, pet) = (self.0 as usize / PET.len(), self.0 as usize % PET.len());
        let Some(pass) = pass.checked_sub(1) else { return PET[pet].to_owned() };
        numbered(format!("{} {}", PET_TITLE[(pass + pet) % PET_TITLE.len()], PET[pet]), pass / PET_TITLE.len())
    }
}

fn numbered(name: String, namesakes: usize) -> String {
    if namesakes == 0 { name } else { format!("{name} {}", namesakes + 1) }
}

/// Every name that a sea gives its islands, in an order that follows from the seed.
pub(crate) fn for_islands(seed: u64) -> Vec<String> {
    const STEMS: [&str; 24] = [
        "Fern", "Alder", "Bram", "Tern", "Moss", "Heather", "Gull", "Rowan", "Sorrel", "Wren", "Clover", "Otter",
        "Hazel", "Thistle", "Lark", "Willow", "Amber", "Puffin", "Sedge", "Linden", "Yarrow", "Plover", "Aspen",
        "Marram",
    ];
    const ENDINGS: [&str; 5] = ["holm", "wick", "haven", "mere", "ness"];
    let mut dice = Dice::new(mix(seed, 3));
    let mut names: Vec<_> = STEMS.iter().map(|stem| format!("{stem}{}", ENDINGS[dice.below(ENDINGS.len())])).collect();
    dice.shuffle(&mut names);
    names
}
