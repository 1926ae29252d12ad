//! How a case is read and written.

use kit::input::{Error, Field, Format, Reader, write_counts};
use kit::{Grid, Heading, Spot, text};

use super::case::{COLONIES, Colony, HOURS, Quarantine, SIDE, SIZE};
use super::solve::Tie;

/// Numbered from 1 in the order of [`Heading::ALL`].
const HEADING: Field = Field::new("a colony's heading", "이동 방향", 1..=4);

impl Format for Quarantine {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [side, hours, count] = reader.header(&[SIDE, HOURS, COLONIES], "N M K")?;
        let (header, last) = (reader.save_place(0), side as i64 - 2);
        let fields = [
            Field::new("a colony's row", "군집의 행", 1..=last),
            Field::new("a colony's column", "군집의 열", 1..=last),
            SIZE,
            HEADING,
        ];
        let (mut colonies, mut is_taken) =
            (Vec::with_capacity(count), Grid::filled(side, side, false));
        let what = |number| text!("colony {number} of {count}", "군집 {count}개 중 {number}번");
        reader.lines(count, &fields, what, |reader, numbers| {
            let [row, col, size, heading] = numbers.map(|number| number as usize);
            let at = Spot::at(row, col);
            if std::mem::replace(&mut is_taken[at], true) {
                let message =
                    text!("an earlier colony has this cell", "이미 다른 군집이 있는 칸입니다");
                let hint = text!("move or delete one of the two", "둘 중 하나를 옮기거나 지우세요");
                return Err(reader.reject(0, Error::inconsistent(message, hint)));
            }
            colonies.push(Colony { at, size, heading: Heading::ALL[heading - 1] });
            Ok(())
        })?;
        Self::new(side, hours, colonies).map_err(|tie| reader.reject_at(&header, refusal(tie)))
    }

    fn write(&self, out: &mut String) {
        write_counts(out, [self.side, self.hours, self.colonies.len()]);
        for &Colony { at, size, heading } in &self.colonies {
            write_counts(out, [at.row as usize, at.col as usize, size, heading as usize + 1]);
        }
    }
}

fn refusal(Tie { hour, at: Spot { row, col }, size }: Tie) -> Error {
    Error::inconsistent(
        text!(
            "in hour {hour} of this case two colonies of size {size} meet in row {row}, column {col}",
            "이 케이스에서는 {hour}시간째에 크기가 {size}인 두 군집이 {row}행 {col}열에서 만납니다"
        ),
        text!(
            "the statement promises that equal colonies never meet; change a size",
            "크기가 같은 군집은 만나지 않는다는 것이 문제의 조건입니다. 크기를 바꾸세요"
        ),
    )
}
