//! The job object, which no child can leave.

use std::collections::HashMap;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, OwnedHandle};
use std::ptr::{from_mut, from_ref, null, null_mut};

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_BASIC_UI_RESTRICTIONS,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectBasicUIRestrictions, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    GetProcessId, OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_VM_READ,
};

use super::super::cell::{MOST_PROCESSES, Usage};
use super::calls::{self, checked, owned};

/// The clipboard, other programs' windows, the desktop, the system's settings and logging off.
const EVERY_UI_RESTRICTION: u32 = 0xFF;

pub struct Job {
    handle: OwnedHandle,
    /// All that have been seen in it, by their ids, which no other process gets while we hold these.
    members: HashMap<u32, OwnedHandle>,
}

/// A `JOBOBJECT_BASIC_PROCESS_ID_LIST` with room for all of a confined job.
#[repr(C)]
#[derive(Default)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

impl Job {
    pub fn new(is_confined: bool) -> io::Result<Self> {
        // SAFETY: it takes no memory of ours, and gives a new handle.
        let job =
            Self { handle: unsafe { owned(CreateJobObjectW(null(), null())) }?, members: HashMap::new() };
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        let basic = &mut limits.BasicLimitInformation;
        basic.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        if is_confined {
            basic.LimitFlags |= JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
            basic.ActiveProcessLimit = MOST_PROCESSES as u32;
            let restrictions = JOBOBJECT_BASIC_UI_RESTRICTIONS { UIRestrictionsClass: EVERY_UI_RESTRICTION };
            job.set(JobObjectBasicUIRestrictions, &restrictions)?;
        }
        job.set(JobObjectExtendedLimitInformation, &limits)?;
        Ok(job)
    }

    pub fn admit(&mut self, process: BorrowedHandle<'_>) -> io::Result<()> {
        // SAFETY: both handles are open.
        checked(unsafe { AssignProcessToJobObject(self.handle.as_raw_handle(), process.as_raw_handle()) })?;
        // SAFETY: so is this one.
        self.members.insert(unsafe { GetProcessId(process.as_raw_handle()) }, process.try_clone_to_owned()?);
        Ok(())
    }

    pub fn measure(&mut self, usage: &mut Usage) {
        let list: ProcessIds = self.get(JobObjectBasicProcessIdList);
        let running: Vec<u32> = list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect();
        for &id in &running {
            if !self.members.contains_key(&id) {
                // SAFETY: it takes no memory of ours, and gives a new handle.
                let opened =
                    unsafe { owned(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, 0, id)) };
                self.members.extend(opened.map(|process| (id, process)));
            }
        }
        let mut together = 0;
        for (id, process) in &self.members {
            let memory = calls::memory(process.as_handle());
            together += if running.contains(id) { memory.WorkingSetSize as u64 } else { 0 };
            usage.peak_bytes = usage.peak_bytes.max(memory.PeakWorkingSetSize as u64).max(together);
        }
        // The job's own account has the children that came and went unseen. Wine keeps none.
        let account: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION = self.get(JobObjectBasicAccountingInformation);
        usage.time = usage
            .time
            .max(calls::from_ticks((account.TotalUserTime + account.TotalKernelTime).cast_unsigned()));
    }

    fn set<T>(&self, class: JOBOBJECTINFOCLASS, value: &T) -> io::Result<()> {
        let (job, size) = (self.handle.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: it reads no more than `size` bytes.
        checked(unsafe { SetInformationJobObject(job, class, from_ref(value).cast(), size) })
    }

    /// `T` holds only numbers, which stay 0 if the system doesn't answer.
    fn get<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (job, size, mut value) = (self.handle.as_raw_handle(), size_of::<T>() as u32, T::default());
        // SAFETY: it writes no more than `size` bytes.
        unsafe { QueryInformationJobObject(job, class, from_mut(&mut value).cast(), size, null_mut()) };
        value
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.handle.as_raw_handle(), 1) };
    }
}
