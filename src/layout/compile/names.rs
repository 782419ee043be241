//! What each name is, before any is used: printed or hidden, a number or text.

use std::collections::{BTreeSet, HashMap};

use crate::layout::model::Kind;
use crate::layout::pattern::Pattern;
use crate::layout::syntax::{Document, Form, Item, Parsed, Spot, Term};
use crate::message;

#[derive(Default)]
pub struct Names {
    /// Every name of the layout: printed, hidden or a counter.
    pub known: BTreeSet<String>,
    /// For each name that is drawn before it is printed, if it ever is: the repeats around its uses.
    pub early: HashMap<String, Vec<Spot>>,
    pub printed: BTreeSet<String>,
    pub patterns: HashMap<String, Written>,
    /// The limits that gave a name its pattern, and so need no rule.
    pub spent: Vec<Spot>,
    decimals: HashMap<String, u32>,
    booleans: BTreeSet<String>,
}

/// A pattern, its counts, and the limit that gave it.
#[derive(Clone)]
pub struct Written(pub Pattern, pub Vec<Term>, pub Spot);

impl Names {
    pub fn of(document: &Document) -> Parsed<Self> {
        let mut names = Self::default();
        let values = document.items.iter().flat_map(Item::values);
        names.printed = values.filter_map(Term::name).map(str::to_owned).collect();
        names.known = names.printed.clone();
        for item in document.items.iter().flat_map(Item::all) {
            if let Item::Repeat(repeat) = item {
                names.known.extend(
                    repeat.counter.iter().filter_map(|(name, _)| name.name()).map(str::to_owned),
                );
            }
        }
        for limit in &document.limits {
            if let Form::Matches(pattern, start) = &limit.form {
                let (pattern, counts) = Pattern::parse(pattern, *start)?;
                let name = names.subject(limit).ok_or_else(|| names.unknown(&limit.parts[0]))?;
                if names.patterns.insert(name.clone(), Written(pattern, counts, *start)).is_some() {
                    return limit.spot.fault(message!("layout-two-patterns", name));
                }
                names.spent.push(limit.spot);
            }
        }
        names.find_early(document);
        for limit in &document.limits {
            names.note_set(limit);
        }
        for (name, decimals) in &document.reals {
            let name = names.split(name).0.to_owned();
            if !names.early.contains_key(&name) {
                let most = names.decimals.entry(name).or_default();
                *most = (*most).max(*decimals);
            }
        }
        Ok(names)
    }

    /// The kind of a name that has no pattern.
    pub fn kind(&self, name: &str) -> Kind {
        if self.booleans.contains(name) {
            Kind::Boolean
        } else {
            Kind::Number(self.decimals.get(name).copied().unwrap_or(0))
        }
    }

    /// A name as pasted, such as `A_i` or `Aij`, as a name of the layout and its subscript.
    pub fn split<'a>(&self, name: &'a str) -> (&'a str, &'a str) {
        let marked = name.rsplit_once('_');
        let unmarked =
            ["i", "j", "ij"].into_iter().filter_map(|tail| Some((name.strip_suffix(tail)?, tail)));
        let mut readings = [(name, "")].into_iter().chain(marked).chain(unmarked);
        readings.find(|(stem, _)| self.known.contains(*stem)).unwrap_or((name, ""))
    }

    pub fn unknown(&self, term: &Term) -> crate::layout::syntax::Fault {
        let name = term.name().unwrap_or_default();
        let stem = name.split('_').next().unwrap_or(name);
        let alike = self.known.iter().find(|known| known.replace('_', "") == name.replace('_', ""));
        let cause = match self.known.iter().find(|known| known.eq_ignore_ascii_case(stem)) {
            _ if name.is_empty() => message!("layout-expected-name"),
            _ if let Some(known) = alike.filter(|&known| known != name) => {
                message!("layout-subscripted-name", name, known)
            }
            Some(known) if known == name => message!("layout-used-early", name),
            Some(known) => message!("layout-misspelt-name", name, known),
            None => message!("layout-unknown-name", name),
        };
        crate::layout::syntax::Fault { spot: term.spot, cause }
    }

    /// The printed name on the left of `~` or `in`.
    fn subject(&self, limit: &Term) -> Option<String> {
        let name = self.split(limit.parts.first()?.name()?).0;
        self.printed.contains(name).then(|| name.to_owned())
    }

    /// A set of words is a pattern, and one of `true` and `false` makes a boolean.
    fn note_set(&mut self, limit: &Term) {
        let (Form::Sign("in"), Some(name)) = (&limit.form, self.subject(limit)) else { return };
        let set = &limit.parts[1];
        if set.form != Form::Sign("{") || self.patterns.contains_key(&name) {
            return;
        }
        if set.parts.iter().all(|member| matches!(member.name(), Some("true" | "false"))) {
            self.booleans.insert(name);
            return;
        }
        let words: Option<Vec<&str>> = set
            .parts
            .iter()
            .map(|member| match &member.form {
                Form::Quoted(word) => Some(&**word),
                Form::Name(word) if !self.known.contains(word) => Some(&**word),
                _ => None,
            })
            .collect();
        if let Some(words) = words {
            self.patterns.insert(name, Written(Pattern::of_words(&words), Vec::new(), limit.spot));
            self.spent.push(limit.spot);
        }
    }

    /// The names in the lengths of this item, but not in those of the items inside it.
    pub fn lengths<'a>(&'a self, item: &'a Item) -> Vec<&'a Term> {
        let terms: Vec<&Term> = match item {
            Item::Repeat(repeat) => {
                repeat.counter.iter().map(|(_, first)| first).chain([&repeat.end]).collect()
            }
            Item::Value(_) | Item::Quoted(_) => {
                let counts =
                    |value: &Term| self.patterns.get(value.name()?).map(|written| &written.1);
                item.values()
                    .into_iter()
                    .flat_map(|value| value.parts.iter().chain(counts(value).into_iter().flatten()))
                    .collect()
            }
            _ => Vec::new(),
        };
        terms.into_iter().flat_map(Term::all).filter(|term| term.name().is_some()).collect()
    }

    fn find_early(&mut self, document: &Document) {
        let mut uses = Vec::new();
        for item in &document.items {
            self.find_uses(item, &mut Vec::new(), &mut uses);
        }
        for (name, repeats) in &uses {
            if !self.known.contains(self.split(name).0) {
                let shared = self.early.entry(name.clone()).or_insert_with(|| repeats.clone());
                shared.truncate(shared.iter().zip(repeats).take_while(|(a, b)| a == b).count());
            }
        }
        self.known.extend(self.early.keys().cloned());
        // A function may take a length, or a graph's number of vertices, after the list itself.
        let [Item::Call(_, arguments)] = &document.items[..] else { return };
        let is_graph = |limit: &&Term| matches!(&limit.form, Form::Call(test) if ["tree", "connected", "simple"].contains(&&**test));
        let ends: Vec<_> = document
            .limits
            .iter()
            .filter(is_graph)
            .flat_map(|graph| &graph.parts)
            .filter_map(Term::name)
            .collect();
        let bounds_vertices = |name: &str| {
            document.limits.iter().any(|limit| {
                let names: Vec<_> = limit.all().into_iter().filter_map(Term::name).collect();
                names.contains(&name) && names.iter().any(|name| ends.contains(&self.split(name).0))
            })
        };
        let early: Vec<_> = arguments
            .iter()
            .filter_map(|(_, argument)| match argument {
                Item::Value(value) if value.parts.is_empty() => value.name(),
                _ => None,
            })
            .filter(|&name| !self.patterns.contains_key(name))
            .filter(|&name| uses.iter().any(|(used, _)| used == name) || bounds_vertices(name))
            .map(|name| (name.to_owned(), Vec::new()))
            .collect();
        self.early.extend(early);
    }

    fn find_uses(&self, item: &Item, repeats: &mut Vec<Spot>, uses: &mut Vec<(String, Vec<Spot>)>) {
        uses.extend(
            self.lengths(item)
                .into_iter()
                .filter_map(Term::name)
                .map(|name| (name.to_owned(), repeats.clone())),
        );
        let depth = repeats.len();
        if let Item::Repeat(repeat) = item {
            repeats.push(repeat.spot);
        }
        for child in item.children() {
            self.find_uses(child, repeats, uses);
        }
        repeats.truncate(depth);
    }
}
