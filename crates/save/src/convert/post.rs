//! A page of the logbook and its posts, to their saved form and back.

use ivyholm_world::{self as world, Change, Effect, IslandId, Name, story};

use super::{Fault, buildable, each, named, plain, time, town};
use crate::format::current::{Aside, Optional, Page, Place, Post};

impl Page {
    pub(crate) fn of(page: &world::LogPage) -> Self {
        let tidings = page.tidings.iter().map(town::tidings_of).collect();
        Self { tidings, ..Self::of_posts(page.posts.iter().map(Post::of).collect()) }
    }

    pub(crate) fn restore(self) -> Result<world::LogPage, Fault> {
        let (posts, tidings): (Vec<_>, Vec<_>) =
            (each(self.posts, Post::restore)?, each(self.tidings, town::restore_tidings)?);
        let places = tidings.iter().map(|&(place, _)| place).chain([posts.len()]);
        if !places.is_sorted_by(|earlier, later| earlier < later) {
            return Err("a page tells of a post that it does not hold");
        }
        Ok(world::LogPage { posts: posts.into(), tidings: tidings.into() })
    }
}

impl Post {
    fn of(post: &world::Post) -> Self {
        let story::Story { opening, place, who, aside, wording } = post.story;
        let place = match place {
            story::Place::Country(compass, feature) => Place::Country(compass.name().into(), feature.name().into()),
            story::Place::HouseOf(name) => Place::House(name.0),
            story::Place::Structure(kind) => Place::Structure(kind.name().into()),
        };
        let aside = match aside {
            story::Aside::Weather => Aside::Weather,
            story::Aside::Work(name, trade) => Aside::Work(name.0, trade.name().into()),
            story::Aside::Remark(name) => Aside::Remark(name.0),
            story::Aside::Creature(name, species) => Aside::Creature(name.0, species.name().into()),
            story::Aside::Recall(change, days) => Aside::Recall(change.name().into(), days),
            story::Aside::Omen(change) => Aside::Omen(change.name().into()),
            story::Aside::Marvel => Aside::Marvel,
        };
        let optional = |action: &world::Optional| match *action {
            world::Optional::Rewrite { list, old, new } => {
                Optional::Rewrite(list, old.name().into(), new.name().into())
            }
            world::Optional::Sail { to, gift } => Optional::Sail(to.0, gift.name().into()),
        };
        Self {
            round: post.round,
            date: post.date,
            island: post.island.0,
            timer: post.timer,
            change: post.change.map(|choice| {
                (choice.change.name().into(), choice.cell.index(), choice.variety.map(|variety| variety.name().into()))
            }),
            by: post.by.name().into(),
            drew: post.drew.name().into(),
            placed: post.placed,
            overgrown: post.overgrown,
            settled: post.settled,
            optional: post.optional.iter().map(optional).collect(),
            story: (opening, place, who.map(|name| name.0), aside, wording),
            title: post.own_title.clone(),
            lore: post.own_lore.clone(),
            next: post.next.0,
        }
    }

    fn restore(self) -> Result<world::Post, Fault> {
        let (opening, place, who, aside, wording) = self.story;
        let place = match place {
            Place::Country(compass, feature) => story::Place::Country(
                named(&compass, story::Compass::from_name)?,
                named(&feature, story::Feature::from_name)?,
            ),
            Place::House(name) => story::Place::HouseOf(Name(name)),
            Place::Structure(kind) => story::Place::Structure(named(&kind, world::StructureKind::from_name)?),
        };
        let aside = match aside {
            Aside::Weather => story::Aside::Weather,
            Aside::Work(name, trade) => story::Aside::Work(Name(name), named(&trade, world::Trade::from_name)?),
            Aside::Remark(name) => story::Aside::Remark(Name(name)),
            Aside::Creature(name, species) => {
                story::Aside::Creature(Name(name), named(&species, world::Species::from_name)?)
            }
            Aside::Recall(change, days) => story::Aside::Recall(named(&change, Change::from_name)?, days),
            Aside::Omen(change) => story::Aside::Omen(named(&change, Change::from_name)?),
            Aside::Marvel => story::Aside::Marvel,
        };
        let choice = |(change, cell, variety): (String, usize, Option<String>)| {
            let variety = variety.map(|name| named(&name, world::Variety::from_name)).transpose()?;
            Ok(world::Choice { change: named(&change, Change::from_name)?, cell: buildable(cell)?, variety })
        };
        let optional = |action| {
            Ok(match action {
                Optional::Rewrite(list, old, new) => world::Optional::Rewrite {
                    list,
                    old: named(&old, Effect::from_name)?,
                    new: named(&new, Effect::from_name)?,
                },
                Optional::Sail(to, gift) => {
                    world::Optional::Sail { to: IslandId(to), gift: named(&gift, Change::from_name)? }
                }
            })
        };
        let change = self.change.map(choice).transpose()?;
        if opening >= story::Story::openings(change.map(|choice| choice.change), who.is_some())
            || wording >= aside.wordings()
        {
            return Err("a post has a wording that is unknown");
        }
        Ok(world::Post {
            round: self.round,
            date: time(self.date)?,
            island: IslandId(self.island),
            timer: self.timer,
            change,
            by: named(&self.by, world::Author::from_name)?,
            drew: named(&self.drew, Effect::from_name)?,
            placed: self.placed,
            overgrown: self.overgrown,
            settled: self.settled,
            optional: each(self.optional, optional)?,
            story: story::Story { opening, place, who: who.map(Name), aside, wording },
            own_title: self.title.map(plain),
            own_lore: self.lore.map(plain),
            next: IslandId(self.next),
        })
    }
}
