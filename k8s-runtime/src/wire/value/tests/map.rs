use super::hash;
use crate::Map;
use fastrand::Rng;
use std::collections::BTreeMap;

#[test]
fn it_behaves_as_a_btree_map_and_leaves_its_clones_alone() {
    let mut rng = Rng::with_seed(5);
    let (mut map, mut model) = (Map::<u8>::new(), BTreeMap::<String, u8>::new());
    let entry = |rng: &mut Rng| (rng.u8(..20).to_string(), rng.u8(..));
    for _ in 0..3000 {
        let (map_before, model_before) = (map.clone(), model.clone());
        let (key, value) = entry(&mut rng);
        match rng.u8(..16) {
            0 => {
                map.clear();
                model.clear();
            }
            1 => {
                map.retain(|_, kept| *kept > value);
                model.retain(|_, kept| *kept > value);
            }
            2 => map
                .values_mut()
                .chain(model.values_mut())
                .for_each(|each| *each ^= value),
            3..6 => {
                let entries: Vec<_> = (0..rng.usize(..30)).map(|_| entry(&mut rng)).collect();
                map.extend(entries.clone());
                model.extend(entries);
            }
            6..8 => assert_eq!(
                map.get_or_insert_with(&key, || value),
                model.entry(key.clone()).or_insert(value)
            ),
            8..10 => assert_eq!(
                map.get_mut(&key).map(std::mem::take),
                model.get_mut(&key).map(std::mem::take)
            ),
            10..13 => assert_eq!(map.remove(&key), model.remove(&key)),
            _ => assert_eq!(map.insert(&key, value), model.insert(key.clone(), value)),
        }
        assert!(map.iter().eq(&model) && map_before.iter().eq(&model_before));
        assert_eq!((map.get(&key), map.len()), (model.get(&key), model.len()));
        assert_eq!(map.cmp(&map_before), model.cmp(&model_before));
        let rebuilt = Map::from(model.clone());
        assert_eq!((&map, hash(&map)), (&rebuilt, hash(&rebuilt)));
    }
}
