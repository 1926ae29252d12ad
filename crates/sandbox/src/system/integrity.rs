//! Confinement on Windows: a process of low integrity can write only to what is labelled low, and
//! whatever has no label counts as medium.

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::process::Child;
use std::{io, ptr};

use walkdir::WalkDir;
use windows_sys::Win32::Security::Authorization::{
    SE_FILE_OBJECT, SE_KERNEL_OBJECT, SE_OBJECT_TYPE, SetSecurityInfo,
};
use windows_sys::Win32::Security::{
    ACE_FLAGS, ACL, ACL_REVISION, AddMandatoryAce, CONTAINER_INHERIT_ACE, InitializeAcl,
    LABEL_SECURITY_INFORMATION, OBJECT_INHERIT_ACE, SECURITY_MANDATORY_LABEL_AUTHORITY, SID,
    SID_AND_ATTRIBUTES, SYSTEM_MANDATORY_LABEL_ACE, SetTokenInformation, TOKEN_ADJUST_DEFAULT,
    TOKEN_MANDATORY_LABEL, TokenIntegrityLevel,
};
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_BACKUP_SEMANTICS, FILE_FLAG_OPEN_REPARSE_POINT, FILE_GENERIC_READ, WRITE_OWNER,
};
use windows_sys::Win32::System::SystemServices::{
    SE_GROUP_INTEGRITY, SECURITY_MANDATORY_LOW_RID, SECURITY_MANDATORY_MEDIUM_RID, SID_REVISION,
    SYSTEM_MANDATORY_LABEL_NO_WRITE_UP,
};
use windows_sys::Win32::System::Threading::OpenProcessToken;

use super::windows::{status, succeeded};

/// An access control list with room for one label.
#[derive(Default)]
#[repr(C)]
struct Label {
    header: ACL,
    entry: SYSTEM_MANDATORY_LABEL_ACE,
    /// The entry has only the first four bytes of its identifier.
    rest: SID,
}

impl Label {
    fn new(level: i32, inheritance: ACE_FLAGS) -> io::Result<Self> {
        let (mut label, mut level) = (Self::default(), identifier(level));
        let list = (&raw mut label).cast();
        // SAFETY: the list goes with its size and is aligned to four bytes, and `level` is live.
        unsafe {
            succeeded(InitializeAcl(list, size_of::<Self>() as u32, ACL_REVISION))?;
            succeeded(AddMandatoryAce(
                list,
                ACL_REVISION,
                inheritance,
                SYSTEM_MANDATORY_LABEL_NO_WRITE_UP,
                (&raw mut level).cast(),
            ))?;
        }
        Ok(label)
    }

    /// The handle must have the right `WRITE_OWNER`.
    fn put_on(&self, object: &impl AsRawHandle, kind: SE_OBJECT_TYPE) -> io::Result<()> {
        // SAFETY: the handle is open and the list is live. Null stands for the parts that stay.
        status(unsafe {
            SetSecurityInfo(
                object.as_raw_handle(),
                kind,
                LABEL_SECURITY_INFORMATION,
                ptr::null_mut(),
                ptr::null_mut(),
                ptr::null(),
                ptr::from_ref(self).cast(),
            )
        })
    }
}

/// S-1-16-`level`.
fn identifier(level: i32) -> SID {
    SID {
        Revision: SID_REVISION as u8,
        SubAuthorityCount: 1,
        IdentifierAuthority: SECURITY_MANDATORY_LABEL_AUTHORITY,
        SubAuthority: [level as u32],
    }
}

/// Lowers a process that is still suspended. Its token is a copy of ours, which stays as it is. What
/// it starts is low as well, and none of them can raise itself.
pub fn lower(process: &Child) -> io::Result<()> {
    let mut level = identifier(SECURITY_MANDATORY_LOW_RID);
    let integrity = TOKEN_MANDATORY_LABEL {
        Label: SID_AND_ATTRIBUTES {
            Sid: (&raw mut level).cast(),
            Attributes: SE_GROUP_INTEGRITY as u32,
        },
    };
    // SAFETY: the process's handle is open, the token's is ours alone, and each pointer is to a
    // live value.
    unsafe {
        let mut token = ptr::null_mut();
        succeeded(OpenProcessToken(process.as_raw_handle(), TOKEN_ADJUST_DEFAULT, &mut token))?;
        let token = OwnedHandle::from_raw_handle(token);
        succeeded(SetTokenInformation(
            token.as_raw_handle(),
            TokenIntegrityLevel,
            (&raw const integrity).cast(),
            (size_of_val(&integrity) + size_of::<SID>()) as u32,
        ))?;
    }
    // The process has our label too, and so could no longer open itself.
    Label::new(SECURITY_MANDATORY_LOW_RID, 0)?.put_on(process, SE_KERNEL_OBJECT)
}

/// Lets confined programs write in `folder`, or ends that.
pub fn set_open(folder: &Path, is_open: bool) -> io::Result<()> {
    let level = if is_open { SECURITY_MANDATORY_LOW_RID } else { SECURITY_MANDATORY_MEDIUM_RID };
    label_file(folder, level, true)?;
    // What a low process has made may have a label of its own, which the folder's does not replace.
    for entry in WalkDir::new(folder).min_depth(1).into_iter().flatten() {
        // One that is being removed cannot be opened.
        let _ = label_file(entry.path(), level, entry.file_type().is_dir());
    }
    Ok(())
}

/// No link is followed. A folder hands its label to all that is made in it.
fn label_file(path: &Path, level: i32, is_folder: bool) -> io::Result<()> {
    let file = File::options()
        .access_mode(FILE_GENERIC_READ | WRITE_OWNER)
        .custom_flags(FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT)
        .open(path)?;
    let inheritance = if is_folder { OBJECT_INHERIT_ACE | CONTAINER_INHERIT_ACE } else { 0 };
    Label::new(level, inheritance)?.put_on(&file, SE_FILE_OBJECT)
}
