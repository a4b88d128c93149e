//! A quiz's photos, in games, backups and its own file.

use super::play::*;
use super::quizzes::quiz_of;
use crate::app::games::SAVES;
use crate::games::quiz::file::{self, QuizFile};
use crate::games::quiz::rules::Edit;
use crate::games::quiz::save::{add, edit};
use crate::player::photos::{PhotoIds, in_use, of_quiz};
use crate::player::quizzes::Draft;
use crate::player::{Content, Import, export};
use crate::store::{MAX_BYTES, MOST_PHOTO_BYTES, MOST_PHOTOS, Photo, PhotoId};

const BACKUP: &str = include_str!("../../fixtures/saves/backup-v1-photos.json");

fn tea() -> Photo {
    Photo::checked(PhotoId(0xa1), b"\xff\xd8tea\xff\xd9".to_vec()).unwrap()
}

fn plan(tab: &Tab, text: &str, kept: &[PhotoId]) -> Result<Import, BackupFault> {
    Import::new(tab, SAVES, text, &kept.iter().copied().collect(), local(0))
}

#[test]
fn a_backup_brings_the_photos_that_this_phone_lacks_and_writes_them_back() {
    let tab = Tab::fresh();
    let import = plan(&tab, &format!("{BACKUP}\n{BACKUP}"), &[]).unwrap();
    assert_eq!(import.photos, [tea()]);
    assert!(import.store(&tab, SAVES, local(0)));
    assert_eq!(export(&tab, SAVES, &[tea()]), BACKUP);

    // The quiz may have come by "Copy as text", which leaves the photos out.
    let preview = plan(&tab, BACKUP, &[]).unwrap().preview;
    assert!(preview.changes_anything && preview.gains[&Content::Photos].added == 1);
    assert!(
        !plan(&tab, BACKUP, &[tea().id])
            .unwrap()
            .preview
            .changes_anything
    );
}

#[test]
fn a_photo_that_no_quiz_uses_is_left_out_and_a_spoilt_one_is_refused() {
    let tab = Tab::fresh();
    let stray = BACKUP.replace(r#""photos":{"a1""#, r#""photos":{"b2""#);
    assert_eq!(plan(&tab, &stray, &[]).unwrap().photos, []);
    for (sound, spoilt) in [
        ("/9h0", "PHN2"),
        ("/9h0", "/9h"),
        (r#"{"a1""#, r#"{"../x""#),
    ] {
        let refusal = plan(&tab, &BACKUP.replace(sound, spoilt), &[]).err();
        assert_eq!(refusal, Some(BackupFault::Damaged), "{spoilt}");
    }
}

#[test]
fn a_full_phone_fits_a_backup() {
    // A browser stores about five million characters, of at most three bytes each.
    let (photos, saves) = (MOST_PHOTOS * (MOST_PHOTO_BYTES * 4 / 3 + 30), 15_000_000);
    assert!(photos + saves <= MAX_BYTES);
}

#[test]
fn a_quiz_file_opens_once_with_its_photos_and_beside_a_quiz_of_the_same_id() {
    let (author, friend) = (Tab::fresh(), Tab::fresh());
    assert!(author.try_import(BACKUP, 0));
    let draft = quizzes::all(&author).remove(0);
    friend.write(|writer| add(writer, &Draft::of(&quiz_of(3)), draft.id));
    let text = file::write(&draft, &[tea()]);
    for _ in 0..2 {
        let read = QuizFile::read(&text, &PhotoIds::new()).unwrap();
        assert_eq!(read.photos, [tea()]);
        assert!(read.keep(&friend, draft.id));
    }
    assert_eq!(quizzes::all(&friend).len(), 2);
    let photos = of_quiz(&friend, &draft.quiz().unwrap(), None);
    assert_eq!(photos, [Some(tea().id), None, None]);
    assert_eq!(file::name("../Ayşe’s shower!"), "quiz-Ayşe-s-shower.txt");
}

#[test]
fn a_whole_backup_gives_only_its_quizzes_and_any_other_file_none() {
    let read = |text: &str| QuizFile::read(text, &PhotoIds::new()).map(|it| it.drafts.len());
    assert_eq!(
        read(&Tab::holding(super::fixtures::HOSTING).export()),
        Ok(1)
    );
    assert_eq!(read(BACKUP_V1), Err(BackupFault::NotABackup));
    assert_eq!(read("Tea, 2.50"), Err(BackupFault::NotABackup));
    assert_eq!(read(&BACKUP[..BACKUP.len() - 9]), Err(BackupFault::Damaged));
}

#[test]
fn a_game_under_way_keeps_its_photos_through_an_edit_and_namesakes_keep_theirs_apart() {
    let (tab, mut draft) = (Tab::fresh(), Draft::of(&quiz_of(4)).with_id(7));
    for (place, item) in draft.items.iter_mut().enumerate() {
        item.name = ["Box", "Mystery", "Mystery", "Hat"][place].to_owned();
        item.photo = Some(PhotoId(place as u64));
    }
    let played = draft.quiz().unwrap();
    tab.write(|writer| edit(writer, &draft, Some(Edit::Title("Renamed".to_owned()))));
    assert_eq!(
        of_quiz(&tab, &played, None),
        [0, 1, 2, 3].map(|id| Some(PhotoId(id)))
    );

    tab.write(|writer| edit(writer, &draft, Some(Edit::Title(draft.title.clone()))));
    tab.write(|writer| edit(writer, &draft, Some(Edit::Remove(0))));
    let photos = [None, Some(1), Some(2), Some(3)].map(|id| id.map(PhotoId));
    assert_eq!(of_quiz(&tab, &played, None), photos);
    assert_eq!(in_use(&tab), [1, 2, 3].map(PhotoId).into());
    assert_eq!(of_quiz(&tab, &quiz_of(3), None), [None; 3]);
}
