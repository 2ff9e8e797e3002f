//! Starting a process in an app container, which the standard library can't do.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::process::Command;
use std::ptr::{from_ref, null, null_mut};

use windows_sys::Win32::Foundation::{HANDLE_FLAG_INHERIT, SetHandleInformation};
use windows_sys::Win32::Security::{PSID, SECURITY_CAPABILITIES};
use windows_sys::Win32::System::Threading::{
    CREATE_UNICODE_ENVIRONMENT, CreateProcessW, DeleteProcThreadAttributeList, EXTENDED_STARTUPINFO_PRESENT,
    InitializeProcThreadAttributeList, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
    PROC_THREAD_ATTRIBUTE_SECURITY_CAPABILITIES, PROCESS_INFORMATION, STARTF_USESTDHANDLES, STARTUPINFOEXW,
    UpdateProcThreadAttribute,
};

use super::super::cell::Start;
use super::calls::{checked, owned, wide};

/// It gets only the variables that the command names, only its three streams, and no capability, so no network.
pub fn launch(start: Start, container: PSID, flags: u32) -> io::Result<OwnedHandle> {
    let capabilities =
        SECURITY_CAPABILITIES { AppContainerSid: container, ..SECURITY_CAPABILITIES::default() };
    let mut attributes = Attributes::with_room_for(2)?;
    attributes.add(PROC_THREAD_ATTRIBUTE_SECURITY_CAPABILITIES, &capabilities)?;
    create_process(start, attributes, flags)
}

/// `attributes` has room for one more.
fn create_process(start: Start, mut attributes: Attributes, flags: u32) -> io::Result<OwnedHandle> {
    let Start { command, input, output, errors, .. } = start;
    let input = input.map_or_else(|| File::open("NUL"), Ok)?;
    let streams = [input.as_raw_handle(), output.as_raw_handle(), errors.as_raw_handle()];
    for stream in streams {
        // SAFETY: the handle is open.
        checked(unsafe { SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) })?;
    }
    attributes.add(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, &streams)?;

    let mut startup =
        STARTUPINFOEXW { lpAttributeList: attributes.0.as_mut_ptr().cast(), ..STARTUPINFOEXW::default() };
    let info = &mut startup.StartupInfo;
    (info.cb, info.dwFlags) = (size_of::<STARTUPINFOEXW>() as u32, STARTF_USESTDHANDLES);
    [info.hStdInput, info.hStdOutput, info.hStdError] = streams;
    let (program, mut line, variables) =
        (wide(command.get_program()), wide(command_line(&command)?), variables(&command));
    let folder = command.get_current_dir().map(wide);
    let mut started = PROCESS_INFORMATION::default();
    // SAFETY: each text ends in a zero, and all that `startup` points to outlives the call.
    checked(unsafe {
        CreateProcessW(
            program.as_ptr(),
            line.as_mut_ptr(),
            null(),
            null(),
            true.into(),
            flags | EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT,
            variables.as_ptr().cast(),
            folder.as_ref().map_or(null(), Vec::as_ptr),
            (&raw const startup).cast(),
            &raw mut started,
        )
    })?;
    // SAFETY: both have just been opened for us.
    unsafe { owned(started.hThread).and_then(|_| owned(started.hProcess)) }
}

/// Windows would hand a batch file's words to a shell, so only a real program is taken.
fn command_line(command: &Command) -> io::Result<String> {
    if !std::path::Path::new(command.get_program())
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("exe"))
    {
        return Err(io::ErrorKind::Unsupported.into());
    }
    Ok([command.get_program()]
        .into_iter()
        .chain(command.get_args())
        .map(quoted)
        .collect::<Vec<_>>()
        .join(" "))
}

/// Backslashes are doubled only before a quotation mark.
fn quoted(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let doubled = |piece: &str| [piece, &piece[piece.trim_end_matches('\\').len()..]].concat();
    format!("\"{}\"", word.split('"').map(doubled).collect::<Vec<_>>().join("\\\""))
}

fn variables(command: &Command) -> Vec<u16> {
    let settings = command.get_envs().filter_map(|(name, value)| Some([name, value?].join(OsStr::new("="))));
    settings.chain([OsString::new()]).flat_map(wide).chain([0]).collect()
}

/// In words, so that it is aligned.
struct Attributes(Vec<usize>);

impl Attributes {
    fn with_room_for(count: u32) -> io::Result<Self> {
        let mut bytes = 0;
        // SAFETY: with no list, it only gives the size.
        unsafe { InitializeProcThreadAttributeList(null_mut(), count, 0, &raw mut bytes) };
        let mut list = vec![0; bytes.div_ceil(size_of::<usize>())];
        // SAFETY: the list has that size.
        checked(unsafe {
            InitializeProcThreadAttributeList(list.as_mut_ptr().cast(), count, 0, &raw mut bytes)
        })?;
        Ok(Self(list))
    }

    /// The list points to `value`, which must stay where it is until the process has been started.
    fn add<T>(&mut self, attribute: u32, value: &T) -> io::Result<()> {
        let (list, value) = (self.0.as_mut_ptr().cast(), from_ref(value).cast());
        // SAFETY: the list has been set up, and the size is that of `value`.
        checked(unsafe {
            UpdateProcThreadAttribute(list, 0, attribute as usize, value, size_of::<T>(), null_mut(), null())
        })
    }
}

impl Drop for Attributes {
    fn drop(&mut self) {
        // SAFETY: the list has been set up.
        unsafe { DeleteProcThreadAttributeList(self.0.as_mut_ptr().cast()) };
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::os::windows::io::AsHandle;
    use std::time::Duration;

    use windows_sys::Win32::System::Threading::CREATE_SUSPENDED;

    use super::super::calls;
    use super::*;

    /// Wine has no container, so this shows only that the process is started as asked.
    #[test]
    fn a_launched_program_gets_its_words_its_folder_and_only_its_own_variables() {
        let folder = tempfile::tempdir().unwrap();
        let words = ["a b", "", "ends\\", "say \"so\"", "\\\\\"", "乌龟"];
        let mut command = Command::new(std::env::var_os("TERNION_SUSPECT").expect("a built suspect"));
        command.args(["maximus", "tells"]).args(words).current_dir(&folder).env("GIVEN", "yes");
        let (mut printed, output) = io::pipe().unwrap();
        let errors = output.try_clone().unwrap();
        let start =
            Start { command, input: None, output, errors, stack_bytes: None, most_time: Duration::MAX };
        let process = create_process(start, Attributes::with_room_for(1).unwrap(), CREATE_SUSPENDED).unwrap();
        calls::resume(process.as_handle()).unwrap();
        let mut text = String::new();
        printed.read_to_string(&mut text).unwrap();
        let name = folder.path().file_name().unwrap().to_str().unwrap();
        assert!(text.starts_with(&format!("{words:?}\n")) && text.contains(name), "{text}");
        assert!(text.contains("GIVEN") && !text.contains("TERNION_SUSPECT"), "{text}");
    }
}
