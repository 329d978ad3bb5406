//! The messages of the worker that reads and writes files. Its libraries are large, so the page does without them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileRequest {
    /// A file comes in pieces, since a message is copied on its way. The next three use them up.
    Bytes(Vec<u8>),
    Decode,
    /// With the file's path.
    Submissions(String),
    Roster,
    Pasted(String),
    /// Files by name and text.
    Zip(Vec<(String, String)>),
    Xlsx(Vec<assignment::Sheet>),
}
